import { readFile } from 'node:fs/promises';
import { inRoot } from '../scripts/lib/project.mjs';

const asked = new Set();

/** Serves `dist/cdn/` at `/unreliable/`. A chunk that games share fails the first time. */
export async function unreliableCdn(context, next) {
  const [, file] = /^\/unreliable\/((chunks\/)?[\w.-]+\.js)$/.exec(context.path) ?? [];
  if (!file) return next();
  if (/^chunks\/(?!simon)/.test(file) && !asked.has(file)) {
    asked.add(file);
    context.status = 503;
    return;
  }
  context.type = 'js';
  context.body = await readFile(inRoot('dist/cdn', file));
}
