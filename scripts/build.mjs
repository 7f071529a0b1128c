import { existsSync } from 'node:fs';
import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { rollup } from 'rollup';
import { readElements } from './lib/elements.mjs';
import { createManifest } from './lib/manifest.mjs';
import { inRoot, root } from './lib/project.mjs';
import { createTemplateTypes } from './lib/template-types.mjs';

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
}

const writeManifest = () =>
  writeFile('custom-elements.json', `${JSON.stringify(createManifest(), null, 2)}\n`);

async function writeTemplateTypes() {
  await mkdir('dist/frameworks');
  for (const [framework, text] of createTemplateTypes(readElements())) {
    await writeFile(`dist/frameworks/${framework}.d.ts`, text);
  }
}

process.chdir(root);
await Promise.all(['dist', 'demo/kit'].map((path) => rm(path, { recursive: true, force: true })));

const [modules, ...bundles] = (await import('../rollup.config.mjs')).default;
await build(modules);
await Promise.all(bundles.map(build));
await writeManifest();
await writeTemplateTypes();
if (existsSync('dist/standalone')) await cp('dist/standalone', 'demo/kit', { recursive: true });

// Not on stdout, where `npm pack --json` answers.
console.error(`Built ${inRoot('dist')} in ${process.uptime().toFixed(1)} s.`);
