import { existsSync } from 'node:fs';
import { cp, rm, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { licencesOf } from './licences.mjs';
import { filesIn, inRoot, readJson, root } from './project.mjs';

/** For the CommonJS packages in the bundle. */
const REQUIRE = `import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);`;

/** Colyseus and its packages run without these. */
const OPTIONAL = ['@pm2/io', 'msgpackr-extract', 'supports-color', 'zod'];

const named = (prefix) => (path) => ({ in: path, out: prefix + /([^/]+)\.ts$/.exec(path)[1] });

/**
 * `server/dist/`: the server with the kit's rules and runtime inside, so that its tarball runs
 * alone. So is Colyseus, which runs on Node 20 but declares 22, and would fail `--engine-strict`.
 * The files lie side by side, so that any of them finds a worker by its name. `kit/` is the last
 * build's `dist/cdn/`, which the server serves.
 */
export async function buildServer() {
  await rm(inRoot('server/dist'), { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: [
      ...filesIn('server/src', /^server\/src\/(cli|index|kit-resolver|.+-worker)\.ts$/).map(
        named(''),
      ),
      // What the rules in a config may import.
      ...filesIn('kit', /^kit\/(rules|bots)\.ts$/).map(named('kit-')),
    ],
    outdir: 'server/dist',
    bundle: true,
    splitting: true,
    external: [...Object.keys(readJson(inRoot('server/package.json')).dependencies), ...OPTIONAL],
    banner: { js: REQUIRE },
    platform: 'node',
    format: 'esm',
    target: 'node20',
    sourcemap: true,
    metafile: true,
  });
  const adminPage = await build({
    absWorkingDir: root,
    entryPoints: ['server/admin/page.ts'],
    outfile: 'server/dist/admin-page.js',
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    metafile: true,
  });
  const inputs = Object.keys({ ...metafile.inputs, ...adminPage.metafile.inputs });
  await writeFile(inRoot('server/dist/LICENSES.txt'), licencesOf(inputs));
  if (existsSync(inRoot('dist/cdn'))) {
    await cp(inRoot('dist/cdn'), inRoot('server/dist/kit'), { recursive: true });
  }
}
