import { root } from '../../scripts/lib/project.mjs';
import { serve } from '../../scripts/lib/static-server.mjs';

/**
 * A site on loopback, on a free port. It serves `folder`, by default the repository, so that
 * `/dist/standalone/simon.js` and `/demo/` are there.
 *
 * - `pages` maps a path to its text, or to `{ body, headers }`. `site.pages` takes more later.
 * - `headers` go on every answer.
 */
export async function startSite({ folder = root, pages: given, headers } = {}) {
  // Browsers ask for an icon by themselves, and log an error without one.
  const pages = { '/favicon.ico': '', ...given };
  const { port, close } = await serve({ folder, pages, headers });
  const origin = `http://127.0.0.1:${port}`;
  return { origin, pages, url: (path = '/') => origin + path, close };
}
