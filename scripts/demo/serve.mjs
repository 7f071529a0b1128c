import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { freePort } from '../lib/ports.mjs';
import { inRoot } from '../lib/project.mjs';
import { serve } from '../lib/static-server.mjs';

/** Takes the place of `demo/server.js`. The name is the page's, so that it is right on a phone too. */
const addressModule = (port, networkOrigin) =>
  `export const server = \`http://\${location.hostname}:${port}\`;
export const networkOrigin = ${JSON.stringify(networkOrigin ?? null)};
`;

/** It is served at any depth, so its relative links need a base. */
const notFound = () =>
  readFileSync(inRoot('demo/404.html'), 'utf8').replace('<head>', '<head>\n<base href="/" />');

/** Starts `arcade-server`, and waits until it prints its address. */
async function startRoomServer({ host, port, data }) {
  const child = spawn(
    process.execPath,
    [
      inRoot('server/dist/cli.js'),
      ...['--host', host, '--port', `${port}`, '--data', data],
      ...['--config', inRoot('demo/server.config.mjs')],
    ],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
      // The demo never joins the cluster of another project that has set these.
      env: { LOG_LEVEL: 'warn', ...process.env, REDIS_URL: undefined, DATABASE_URL: undefined },
    },
  );
  const stop = () => child.kill();
  process.once('exit', stop);
  const exited = once(child, 'exit').then(() => process.off('exit', stop));
  await new Promise((resolve, reject) => {
    exited.then(() => reject(new Error('The room server did not start.')), reject);
    child.stdout.once('data', resolve);
  });
  return { stop, exited };
}

/**
 * The demo's pages and its room server, which keeps its SQLite file in `data`. The room server has
 * the next port where that is free, so that open pages find it again after a restart.
 */
export async function serveDemo({ host = '127.0.0.1', port = 0, data, networkAddress }) {
  const pages = {};
  const site = await serve({ folder: inRoot('demo'), pages, notFound, host, port });
  try {
    const roomPort = await freePort(port && port + 1, host).catch(() => freePort(0, host));
    const rooms = await startRoomServer({ host, port: roomPort, data });
    pages['/server.js'] = addressModule(
      roomPort,
      networkAddress && `http://${networkAddress}:${site.port}`,
    );
    return {
      port: site.port,
      roomPort,
      /** Settles when the room server has ended. */
      exited: rooms.exited,
      async close() {
        rooms.stop();
        await Promise.all([rooms.exited, site.close()]);
      },
    };
  } catch (error) {
    await site.close();
    throw error;
  }
}
