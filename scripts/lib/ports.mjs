import { once } from 'node:events';
import { createServer } from 'node:net';

/** Any free port, for a program that cannot be given port 0. A `wanted` one that is taken rejects. */
export async function freePort(wanted = 0, host = '127.0.0.1') {
  const server = createServer().listen(wanted, host);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
