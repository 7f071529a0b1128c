import { once } from 'node:events';
import { readFile, stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.gif': 'image/gif',
  '.html': 'text/html; charset=utf-8',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.mjs': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

const NOT_FOUND = { status: 404, body: 'Not found' };

const found = (path, body, headers) => ({
  status: 200,
  body,
  headers: {
    'content-type': TYPES[extname(path) || '.html'] ?? 'application/octet-stream',
    ...headers,
  },
});

async function answer(url, folder, pages) {
  const path = decodeURIComponent(url.pathname);
  if (Object.hasOwn(pages, path)) {
    const page = pages[path];
    return typeof page === 'string' ? found(path, page) : found(path, page.body, page.headers);
  }
  // Nothing above the folder, and no hidden file.
  if (/[\\/]\./.test(path)) return NOT_FOUND;
  const file = join(folder, path, path.endsWith('/') ? 'index.html' : '');
  if ((await stat(file)).isDirectory()) {
    return { status: 302, headers: { location: `${url.pathname}/${url.search}` } };
  }
  return found(file, await readFile(file));
}

/**
 * Serves a folder, and `pages` (a path to a text, or to `{ body, headers }`) in front of it.
 * `headers` go on every answer. Port 0 is any free port.
 */
export async function serve({ folder, pages = {}, headers, host = '127.0.0.1', port = 0 }) {
  const server = createServer(async (request, response) => {
    const reply = await Promise.resolve()
      .then(() => answer(new URL(request.url, 'http://localhost'), folder, pages))
      .catch(() => NOT_FOUND);
    response.writeHead(reply.status, { 'cache-control': 'no-cache', ...headers, ...reply.headers });
    response.end(reply.body);
  });
  await once(server.listen(port, host), 'listening');
  return {
    port: server.address().port,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
