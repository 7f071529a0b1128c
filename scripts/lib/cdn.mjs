// `dist/cdn/`: ES modules in shared chunks, and the loader that fetches those that a page needs.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import commonjs from '@rollup/plugin-commonjs';
import { build as esbuild } from 'esbuild';
import { BROWSER_BUNDLE } from './bundle.mjs';
import { licencesOf } from './licences.mjs';
import { entryPoints, filesIn, inRoot } from './project.mjs';
import { retryableImports } from './retryable-imports.mjs';
import { followSourceMaps, minifyModule, NOTICE } from './rollup-plugins.mjs';
import { runRollup } from './run-rollup.mjs';

const FOLDER = 'dist/cdn';

/** The loader fetches a tag by the smallest of these that defines it. */
const definingModules = () => filesIn('dist/components', /\/(index|view)\.js$/);

/** These are offered by name too, as `cdn/online.js` or `cdn/strings/es.js`. */
const namedEntries = entryPoints.filter(({ source }) => source.startsWith('components/'));

const nameOf = (path) =>
  path.replace(/^dist\/components\/|(\/index)?\.js$/g, '').replaceAll('/', '-');

/** Runs modules in turn, and notes what each exports and which tags it is the first to define. */
async function inspect(paths) {
  let tags;
  globalThis.customElements = { get() {}, define: (tag) => tags.push(tag) };
  const found = new Map();
  for (const path of paths) {
    tags = [];
    const exported = Object.keys(await import(pathToFileURL(inRoot(path))));
    found.set(path, { tags, exported });
  }
  return found;
}

/** For each entry, smallest first: its own chunk, and then all that this imports. */
function chunksByEntry(paths, output) {
  const chunks = new Map(output.map((chunk) => [chunk.fileName, chunk]));
  function needs(fileName, above = []) {
    // Each would wait for the other.
    if (above.includes(fileName)) throw new Error(`Chunks import each other: ${above.join(', ')}`);
    const below = chunks.get(fileName).imports.flatMap((name) => needs(name, [...above, fileName]));
    return [...new Set([fileName, ...below])];
  }
  output.filter(({ isDynamicEntry }) => isDynamicEntry).forEach(({ fileName }) => needs(fileName));
  const own = (path) => output.find(({ facadeModuleId }) => facadeModuleId === inRoot(path));
  const size = (files) => files.reduce((sum, name) => sum + chunks.get(name).code.length, 0);
  return new Map(
    paths
      .map((path) => [path, needs(own(path).fileName)])
      .sort(([, a], [, b]) => size(a) - size(b)),
  );
}

async function writeLoader(files, modules, { minify }) {
  const [chunks, elements, models] = [new Set(), {}, {}];
  const indexOf = (file) => [...chunks.add(file)].indexOf(file);
  for (const [path, { tags }] of modules) {
    const beside = modules.get(path.replace(/view\.js$/, 'index.js'));
    for (const tag of tags) {
      elements[tag] = files.get(path).map(indexOf);
      if (path.endsWith('/view.js')) models[tag] = beside?.tags[0];
    }
  }
  await esbuild({
    ...BROWSER_BUNDLE,
    entryPoints: ['components/loader/loader.ts'],
    outdir: FOLDER,
    format: 'esm',
    charset: 'utf8',
    minify,
    sourcemap: true,
    banner: { js: NOTICE },
    define: {
      CHUNKS: JSON.stringify([...chunks]),
      ELEMENTS: JSON.stringify(elements),
      MODELS: JSON.stringify(models),
    },
  });
}

async function writeNamedEntry(name, [chunk], { exported }) {
  const path = `${FOLDER}/${name || 'arcade'}.js`;
  const to = (file) => JSON.stringify(`./${posix.relative(dirname(path), `${FOLDER}/${file}`)}`);
  await mkdir(inRoot(dirname(path)), { recursive: true });
  await writeFile(
    inRoot(path),
    `import ${to('loader.js')};
const load = globalThis[Symbol.for('arcade-elements.loader')].importer(import.meta.url);
export const { ${exported.join(', ')} } = await load(${to(chunk)});
`,
  );
}

/** Builds from `dist/`, which must be there. */
export async function buildCdn({ minify }) {
  const paths = [...new Set([...definingModules(), ...namedEntries.map(({ built }) => built)])];
  const { output, watchFiles } = await runRollup({
    input: Object.fromEntries(paths.map((path) => [nameOf(path), path])),
    preserveEntrySignatures: 'allow-extension',
    plugins: [
      minify && followSourceMaps(),
      nodeResolve({ browser: true, exportConditions: ['production'] }),
      commonjs({ include: /node_modules[\\/]ws[\\/]/ }),
    ],
    output: {
      dir: FOLDER,
      entryFileNames: 'chunks/[name]-[hash].js',
      chunkFileNames: 'chunks/[name]-[hash].js',
      hashCharacters: 'base36',
      generatedCode: 'es2015',
      sourcemap: minify,
      plugins: [retryableImports(), minify && minifyModule()],
    },
  });
  const files = chunksByEntry(paths, output);
  const modules = await inspect(files.keys());
  await writeLoader(files, modules, { minify });
  for (const { name, built } of namedEntries) {
    await writeNamedEntry(name, files.get(built), modules.get(built));
  }
  await writeFile(inRoot(FOLDER, 'LICENSES.txt'), licencesOf(watchFiles));
}
