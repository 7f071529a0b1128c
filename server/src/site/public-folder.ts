import { existsSync, realpathSync, statSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import express, { Router, type RequestHandler } from 'express';

/** Whether a path leads to something in `root` that is not hidden, as `.git` and `.env` are. */
function isServed(root: string, path: string) {
  const way = relative(root, path);
  const isHidden = (name: string) => name.startsWith('.') && name !== '.well-known';
  return !isAbsolute(way) && !way.split(sep).some(isHidden);
}

const real = (path: string) => (existsSync(path) ? realpathSync(path) : resolve(path));

/** The owner's site. Throws if one of `secrets`, by what it is, would be served with it. */
export function servePublicFolder(folder: string, secrets: Record<string, string | undefined>) {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`The public folder ${resolve(folder)} does not exist, or is no folder.`);
  }
  for (const [what, path] of Object.entries(secrets)) {
    if (path && isServed(real(folder), real(path))) {
      throw new Error(`The public folder holds ${what}, ${resolve(path)}. Keep that elsewhere.`);
    }
  }

  /** The file that an address names, unless a link leads out of the folder. */
  async function find(address: string) {
    const root = await realpath(folder);
    const name = decodeURIComponent(address).replace(/\/$/, '/index.html');
    const path = await realpath(join(root, name));
    return isServed(root, path) ? path : null;
  }

  const files = express.static(folder, { dotfiles: 'allow' });
  const routes = Router().use(async (request, response, next) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    if (isRead && (await find(request.path).catch(() => null))) files(request, response, next);
    else next();
  });

  const notFound: RequestHandler = async (_request, response, next) => {
    const page = await find('/404.html').catch(() => null);
    if (page) response.status(404).sendFile(page, { dotfiles: 'allow' });
    else next();
  };
  return { routes, notFound };
}
