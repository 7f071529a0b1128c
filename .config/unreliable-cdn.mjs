import { readFile } from 'node:fs/promises';
import { inRoot } from '../scripts/lib/project.mjs';

let isMended = false;

/** Serves `dist/cdn/` at `/unreliable/`. The chunks that games share fail until `mend` is fetched. */
export async function unreliableCdn(context, next) {
  if (context.path === '/unreliable/mend') {
    isMended = true;
    context.status = 204;
    return;
  }
  const [, file] = /^\/unreliable\/((chunks\/)?[\w.-]+\.js)$/.exec(context.path) ?? [];
  if (!file) return next();
  if (file === 'loader.js') isMended = false;
  if (/^chunks\/(?!simon)/.test(file) && !isMended) {
    context.status = 503;
    return;
  }
  context.type = 'js';
  context.body = await readFile(inRoot('dist/cdn', file));
}
