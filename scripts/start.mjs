import { networkInterfaces } from 'node:os';
import { parseArgs } from 'node:util';
import { freePort } from './lib/ports.mjs';
import { build, installWhatIsMissing } from './lib/prepare.mjs';
import { inRoot } from './lib/project.mjs';

const USUAL_PORT = 8000;
const USAGE = 'Usage: npm start [-- --host] [-- --port 8000] [-- --data .data]';

function readOptions() {
  const { values } = parseArgs({
    options: {
      host: { type: 'boolean' },
      port: { type: 'string' },
      data: { type: 'string', default: inRoot('.data') },
      'no-build': { type: 'boolean' },
    },
  });
  return values;
}

const networkAddresses = () =>
  Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);

async function start(options) {
  const host = options.host ? '0.0.0.0' : '127.0.0.1';
  // Scores are stored by origin, so the port stays the same while it is free.
  const port = await (options.port === undefined
    ? freePort(USUAL_PORT, host).catch(() => freePort(0, host))
    : freePort(Number(options.port), host));
  installWhatIsMissing();
  if (!options['no-build']) build();
  // Only now are its packages installed.
  const { serveDemo } = await import('./demo/serve.mjs');
  const addresses = options.host ? networkAddresses() : [];
  const demo = await serveDemo({ host, port, data: options.data, networkAddress: addresses[0] });

  let isStopping = false;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => {
      isStopping = true;
      demo.close();
    });
  }
  console.log(`\nThe demo is at http://127.0.0.1:${demo.port}/`);
  for (const address of addresses) {
    console.log(`On your network:  http://${address}:${demo.port}/`);
  }
  console.log(`Its room server has port ${demo.roomPort}, and keeps its data in ${options.data}.`);
  console.log(
    `${options.host ? '' : '`npm start -- --host` lets phones join. '}Ctrl+C stops both.`,
  );

  await demo.exited;
  if (isStopping) return;
  console.error('The room server has stopped.');
  process.exit(1);
}

try {
  await start(readOptions());
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 1;
}
