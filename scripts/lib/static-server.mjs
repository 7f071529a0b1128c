import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { lookup } from 'mrmime';
import sirv from 'sirv';

const typeOf = (path) => `${lookup(extname(path) || '.html')}; charset=utf-8`;

/**
 * Serves a folder, and `pages` (a path to a text, or to `{ body, headers }`) in front of it.
 * `headers` go on every answer. `notFound` gives the page for a wrong address. Port 0
 * is any free port.
 */
export async function serve({
  folder,
  pages = {},
  notFound,
  headers = {},
  host = '127.0.0.1',
  port = 0,
}) {
  // `dev` looks a file up at each request, so a new build shows at the next reload.
  const files = sirv(folder, { dev: true, etag: true });
  const isFolder = (path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isDirectory();

  function answer(request, response) {
    const { pathname, search } = new URL(request.url, 'http://localhost');
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (Object.hasOwn(pages, pathname)) {
      const { body = pages[pathname], headers: own } = pages[pathname];
      const usual = { 'content-type': typeOf(pathname), 'cache-control': 'no-cache' };
      response.writeHead(200, { ...usual, ...own }).end(body);
    } else if (/[\\/]\./.test(decodeURIComponent(pathname))) {
      // In `dev`, sirv would serve hidden files.
      response.writeHead(404).end();
    } else if (!pathname.endsWith('/') && isFolder(pathname)) {
      // sirv would serve the index in place, where its relative links lead astray.
      response.writeHead(302, { location: `${pathname}/${search}` }).end();
    } else {
      files(request, response, () => {
        const page = notFound?.();
        response.writeHead(404, page && { 'content-type': typeOf('/') }).end(page);
      });
    }
  }

  const server = createServer((request, response) => {
    try {
      answer(request, response);
    } catch {
      response.writeHead(404).end();
    }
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
