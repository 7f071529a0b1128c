import { mkdir, rm, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { build as esbuild } from 'esbuild';
import { modules, scripts } from '../rollup.config.mjs';
import { buildDemoKit } from './demo/kit.mjs';
import { buildDemoPages } from './demo/pages.mjs';
import { BROWSER_BUNDLE } from './lib/bundle.mjs';
import { buildCdn } from './lib/cdn.mjs';
import { readElements } from './lib/elements.mjs';
import { licencesOf } from './lib/licences.mjs';
import { createManifest } from './lib/manifest.mjs';
import { inRoot, root, standalones } from './lib/project.mjs';
import { runRollup } from './lib/run-rollup.mjs';
import { buildServer } from './lib/server.mjs';
import { createTemplateTypes } from './lib/template-types.mjs';

/** Each of these two gives the files that went in. */
async function buildStandalones() {
  const built = await Promise.all(scripts.map(runRollup));
  return built.flatMap(({ watchFiles }) => watchFiles);
}

async function draftStandalones() {
  const { metafile } = await esbuild({
    ...BROWSER_BUNDLE,
    entryPoints: standalones.map(({ built, file }) => ({ in: built, out: file.slice(0, -3) })),
    outdir: '.',
    format: 'iife',
    banner: { js: 'if (globalThis.document) {' },
    footer: { js: '}' },
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

async function writeTypes() {
  // TypeScript takes a second to load.
  const { writeDeclarations } = await import('./lib/declarations.mjs');
  writeDeclarations();
  await mkdir('dist/frameworks');
  for (const [framework, text] of createTemplateTypes(readElements())) {
    await writeFile(`dist/frameworks/${framework}.d.ts`, text);
  }
}

const { values } = parseArgs({
  options: { 'no-types': { type: 'boolean' }, quick: { type: 'boolean' } },
});
const minify = !values.quick;
process.chdir(root);
await Promise.all(['dist', 'demo/kit'].map((path) => rm(path, { recursive: true, force: true })));

await runRollup(modules({ minify }));
const [bundled] = await Promise.all([
  minify ? buildStandalones() : draftStandalones(),
  buildCdn({ minify }),
]);
await writeFile('dist/standalone/LICENSES.txt', licencesOf(bundled));
await writeFile('custom-elements.json', `${JSON.stringify(createManifest(), null, 2)}\n`);
await buildDemoKit(bundled);
buildDemoPages();
await buildServer();
if (minify && !values['no-types']) await writeTypes();

// Not on stdout, where `npm pack --json` answers.
console.error(`Built ${inRoot('dist')} in ${process.uptime().toFixed(1)} s.`);
