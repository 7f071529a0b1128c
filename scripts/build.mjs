import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { buildDemoKit } from './demo/kit.mjs';
import { buildManual } from './demo/manual.mjs';
import { buildDemoPages } from './demo/pages.mjs';
import { buildCdn } from './lib/cdn.mjs';
import { writeEditorData } from './lib/editor-data.mjs';
import { readElements } from './lib/elements.mjs';
import { licencesOf } from './lib/licences.mjs';
import { installWhatIsMissing } from './lib/prepare.mjs';
import { inRoot, root } from './lib/project.mjs';
import { buildServer } from './lib/server.mjs';
import { createTemplateTypes } from './lib/template-types.mjs';

// Each of these two loads a TypeScript compiler, which takes a second.
async function writeManifest() {
  const { createManifest } = await import('./lib/manifest.mjs');
  await writeFile('custom-elements.json', `${JSON.stringify(createManifest(), null, 2)}\n`);
}

async function writeTypes() {
  const { writeDeclarations } = await import('./lib/declarations.mjs');
  writeDeclarations();
  await mkdir('dist/frameworks');
  for (const [framework, text] of createTemplateTypes(readElements())) {
    await writeFile(`dist/frameworks/${framework}.d.ts`, text);
  }
}

const flag = { type: 'boolean' };
const {
  quick,
  'no-types': noTypes,
  'no-server': noServer,
} = parseArgs({
  options: { 'no-types': flag, 'no-server': flag, quick: flag },
}).values;
process.chdir(root);
await Promise.all(['dist', 'demo/kit'].map((path) => rm(path, { recursive: true, force: true })));

const bundler = await import(quick ? './bundlers/draft.mjs' : './bundlers/release.mjs');
await bundler.buildModules();
const [bundled] = await Promise.all([bundler.buildStandalones(), buildCdn(bundler)]);
await writeFile('dist/standalone/LICENSES.txt', licencesOf(bundled));
if (!quick || !existsSync('custom-elements.json')) await writeManifest();
await buildDemoKit(bundled);
buildDemoPages();
buildManual();
// Installing the kit from a git address must fetch none of the server's packages.
if (!noServer) {
  installWhatIsMissing(['server']);
  await buildServer();
}
if (!quick) await writeEditorData();
if (!quick && !noTypes) await writeTypes();

// Not on stdout, where `npm pack --json` answers.
console.error(`Built ${inRoot('dist')} in ${process.uptime().toFixed(1)} s.`);
