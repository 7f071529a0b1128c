// The build for `--quick`: the files of `release.mjs` in a tenth of the time, but large.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { BROWSER_BUNDLE } from '../lib/bundle.mjs';
import { addOns, addOnsOf, inRoot, root, sourceFiles, standalones } from '../lib/project.mjs';
import { addOnEntry, importFromAddOns } from './add-ons.mjs';
import { importThroughLoader } from './retryable-imports.mjs';

export async function buildModules() {
  await build({ ...BROWSER_BUNDLE, bundle: false, entryPoints: sourceFiles(), outdir: 'dist' });
}

const SCRIPT = {
  ...BROWSER_BUNDLE,
  format: 'iife',
  banner: { js: 'if (globalThis.document) {' },
  footer: { js: '}' },
  metafile: true,
};

const fromAddOns = (file) => ({
  name: 'import-from-add-ons',
  setup: (bundler) =>
    bundler.onLoad({ filter: /[\\/](components|online)[\\/].*\.js$/ }, async ({ path }) => ({
      contents: importFromAddOns(addOnsOf(file), await readFile(path, 'utf8'), path),
    })),
});

export async function buildStandalones() {
  const results = await Promise.all([
    ...standalones.map(({ built, file }) =>
      build({ ...SCRIPT, entryPoints: [built], outfile: file, plugins: [fromAddOns(file)] }),
    ),
    ...addOns.map((addOn) =>
      build({
        ...SCRIPT,
        stdin: { contents: addOnEntry(addOn), resolveDir: root },
        outfile: addOn.file,
      }),
    ),
  ]);
  return results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}

export async function buildChunks(entries, folder) {
  const { metafile, outputFiles } = await build({
    ...BROWSER_BUNDLE,
    entryPoints: entries,
    outdir: folder,
    entryNames: '[name]-[hash]',
    format: 'esm',
    splitting: true,
    metafile: true,
    write: false,
  });
  await mkdir(inRoot(folder), { recursive: true });
  for (const { path, text } of outputFiles) await writeFile(path, importThroughLoader(text));
  const chunks = Object.entries(metafile.outputs).map(([path, { entryPoint, imports, bytes }]) => ({
    name: basename(path),
    entry: entryPoint && inRoot(entryPoint),
    imports: imports.flatMap(({ kind, path }) => (kind === 'dynamic-import' ? [] : basename(path))),
    size: bytes,
  }));
  return { chunks, inputs: Object.keys(metafile.inputs) };
}
