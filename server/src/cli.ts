#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { messageOf } from '../../kit/rules/intents.js';
import { loadConfig } from './config.js';
import { createLog } from './log.js';
import { startServer } from './server.js';

const USAGE = `Usage: arcade-server [--port N] [--host H] [--data DIR] [--config FILE]

  --port    2567 by default; 0 takes any free port
  --host    127.0.0.1 by default; 0.0.0.0 listens on every interface
  --data    the folder for SQLite; ./arcade-data by default
  --config  a module that gives the allowed origins, further games, leaderboards and limits

Environment: DATABASE_URL, REDIS_URL, PUBLIC_ADDRESS, LOG_LEVEL`;

/** Every move is already stored, so a shutdown that hangs on a database may be cut short. */
const SHUTDOWN_MS = 3000;

async function main() {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: '2567' },
      host: { type: 'string', default: '127.0.0.1' },
      data: { type: 'string', default: 'arcade-data' },
      config: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
    throw new Error(`--port takes a number from 0 to 65535, not "${values.port}".`);
  }
  // Node would take an empty host for every interface.
  if (!values.host.trim()) throw new Error('--host takes a name or an address.');

  const { DATABASE_URL, REDIS_URL, PUBLIC_ADDRESS, LOG_LEVEL } = process.env;
  const log = createLog(LOG_LEVEL);
  const server = await startServer(await loadConfig(values.config), log, {
    port: Number(values.port),
    host: values.host.trim(),
    data: values.data,
    databaseUrl: DATABASE_URL?.trim(),
    redisUrl: REDIS_URL?.trim(),
    publicAddress: PUBLIC_ADDRESS?.trim(),
  });

  // Colyseus does not await all that it asks of Redis, and an outage must not end the process.
  process.on('unhandledRejection', (err) => log.error({ err }, 'unhandled rejection'));
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      log.info({ signal }, 'shutting down');
      setTimeout(() => process.exit(), SHUTDOWN_MS);
      void server.close().finally(() => process.exit());
    });
  }
  console.log(`arcade-server is listening on ${server.url}`);
}

await main().catch((error) => {
  console.error(`arcade-server: ${messageOf(error)}`);
  process.exit(1);
});
