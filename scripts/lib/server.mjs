import { existsSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { filesIn, inRoot, root } from './project.mjs';

/**
 * `server/dist/`: the server with the kit's rules and runtime inside, so that its tarball runs
 * alone. The files lie side by side, so that any of them finds a worker by its name. `kit/` is
 * the last build's `dist/cdn/`, which the server serves.
 */
export async function buildServer() {
  await rm(inRoot('server/dist'), { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    entryPoints: filesIn('server/src', /^server\/src\/(cli|index|.+-worker)\.ts$/),
    entryNames: '[name]',
    outdir: 'server/dist',
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    sourcemap: true,
  });
  if (existsSync(inRoot('dist/cdn'))) {
    await cp(inRoot('dist/cdn'), inRoot('server/dist/kit'), { recursive: true });
  }
}
