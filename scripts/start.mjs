import { networkInterfaces } from 'node:os';
import { parseArgs } from 'node:util';
import { build, installWhatIsMissing } from './lib/prepare.mjs';
import { inRoot } from './lib/project.mjs';

const USUAL_PORT = 8000;

async function serveDemo({ host, port }) {
  // Only now are its packages installed.
  const { serve } = await import('./lib/static-server.mjs');
  const site = { folder: inRoot('demo'), host: host ? '0.0.0.0' : '127.0.0.1' };
  if (port !== undefined) return serve({ ...site, port: Number(port) });
  // Scores are stored by origin, so the port stays the same while it is free.
  return serve({ ...site, port: USUAL_PORT }).catch(() => serve(site));
}

const networkAddresses = () =>
  Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);

try {
  const { values } = parseArgs({
    options: { host: { type: 'boolean' }, port: { type: 'string' } },
  });
  installWhatIsMissing();
  build();
  const { port } = await serveDemo(values);
  console.log(`\nThe demo is at http://127.0.0.1:${port}/`);
  for (const address of values.host ? networkAddresses() : []) {
    console.log(`On your network:  http://${address}:${port}/`);
  }
  console.log('Ctrl+C stops it.');
} catch (error) {
  console.error(`${error.message}\nUsage: npm start [-- --host] [-- --port 8000]`);
  process.exitCode = 1;
}
