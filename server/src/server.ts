import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import type { Config } from './config.js';
import { openDatabase } from './database/database.js';
import { createApp } from './http.js';
import { startLeaderboards } from './leaderboards/routes.js';
import type { Log } from './log.js';
import { createMetrics } from './metrics.js';
import { Players } from './players/players.js';
import { openRedis } from './redis.js';
import { startRooms } from './rooms/rooms.js';
import type { Services } from './services.js';
import { startWorkers } from './workers.js';

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly databaseUrl?: string;
  readonly redisUrl?: string;
  /** Where clients reach this very process. */
  readonly publicAddress?: string;
}

const EVERY_INTERFACE = ['0.0.0.0', '::'];

export async function startServer(config: Config, log: Log, settings: Settings) {
  const { host, redisUrl, databaseUrl } = settings;
  if (redisUrl && !databaseUrl) {
    throw new Error('REDIS_URL needs DATABASE_URL: processes share their rooms through Postgres.');
  }
  const basics = {
    config,
    log,
    metrics: createMetrics(),
    database: await openDatabase(settings, log),
    redis: redisUrl ? await openRedis(redisUrl, log) : null,
    workers: startWorkers(config, log),
  };
  const services: Services = { ...basics, players: await Players.start(basics) };

  // The port comes first, since a cluster's process announces it.
  const http = createServer((_request, response) => response.writeHead(503).end());
  await once(http.listen(settings.port, host), 'listening');
  const { port } = http.address() as AddressInfo;
  const addressAt = (name: string) => `${isIPv6(name) ? `[${name}]` : name}:${port}`;
  const ownAddress = addressAt(EVERY_INTERFACE.includes(host) ? hostname() : host);
  const publicAddress =
    settings.publicAddress?.replace(/^\w+:\/\/|\/+$/g, '') || (redisUrl ? ownAddress : undefined);

  const rooms = await startRooms(services, http, publicAddress);
  const leaderboards = startLeaderboards(services);
  const app = createApp(services, [rooms.routes, leaderboards.routes]);
  http.removeAllListeners('request').on('request', app);
  const url = `http://${addressAt(host)}`;
  log.info({ url, publicAddress, database: services.database.kind }, 'listening');

  return {
    url,
    async close() {
      http.close();
      await Promise.all([rooms.close(), leaderboards.close(), services.players.close()]);
      await Promise.all([services.workers.close(), services.database.db.destroy()]);
    },
  };
}
