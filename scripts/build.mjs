import { mkdir, rm, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { rollup } from 'rollup';
import { buildDemoKit } from './demo/kit.mjs';
import { buildDemoPages } from './demo/pages.mjs';
import { writeDeclarations } from './lib/declarations.mjs';
import { readElements } from './lib/elements.mjs';
import { licencesOf } from './lib/licences.mjs';
import { createManifest } from './lib/manifest.mjs';
import { inRoot, root } from './lib/project.mjs';
import { buildServer } from './lib/server.mjs';
import { createTemplateTypes } from './lib/template-types.mjs';

/** Builds one of Rollup's configurations, and gives the files that went into it. */
async function build({ output, ...input }) {
  const bundle = await rollup({
    ...input,
    onwarn(warning, warn) {
      // Rollup would leave the import in, and the bundle would fail in a page.
      if (warning.code === 'UNRESOLVED_IMPORT') throw new Error(warning.message);
      if (warning.code !== 'EMPTY_BUNDLE') warn(warning);
    },
  });
  await bundle.write(output);
  await bundle.close();
  return bundle.watchFiles;
}

async function writeTemplateTypes() {
  await mkdir('dist/frameworks');
  for (const [framework, text] of createTemplateTypes(readElements())) {
    await writeFile(`dist/frameworks/${framework}.d.ts`, text);
  }
}

const { values } = parseArgs({ options: { 'no-types': { type: 'boolean' } } });
process.chdir(root);
await Promise.all(['dist', 'demo/kit'].map((path) => rm(path, { recursive: true, force: true })));

const [modules, ...scripts] = (await import('../rollup.config.mjs')).default;
await build(modules);
const bundled = (await Promise.all(scripts.map(build))).flat();
await writeFile('dist/standalone/LICENSES.txt', licencesOf(bundled));
await writeFile('custom-elements.json', `${JSON.stringify(createManifest(), null, 2)}\n`);
await buildDemoKit(bundled);
buildDemoPages();
await buildServer();
if (!values['no-types']) {
  writeDeclarations();
  await writeTemplateTypes();
}

// Not on stdout, where `npm pack --json` answers.
console.error(`Built ${inRoot('dist')} in ${process.uptime().toFixed(1)} s.`);
