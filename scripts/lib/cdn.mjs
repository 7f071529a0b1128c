// `dist/cdn/`: ES modules in shared chunks, and the loader that fetches those that a page needs.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build as esbuild } from 'esbuild';
import { BROWSER_BUNDLE } from './bundle.mjs';
import { licencesOf } from './licences.mjs';
import { COMPILE_HINT, entryPoints, filesIn, inRoot, isForPlayers, NOTICE } from './project.mjs';

const FOLDER = 'dist/cdn';

/** The loader fetches a tag by the smallest of these that defines it. */
const definingModules = () =>
  filesIn('dist/components', /\/(index|view)\.js$/).filter(isForPlayers);

/** These are offered by name too, as `cdn/online.js` or `cdn/strings/es.js`. English is built in. */
const namedEntries = entryPoints.filter(
  ({ name, source }) =>
    source.startsWith('components/') && isForPlayers(source) && name !== 'strings/en',
);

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
function chunksByEntry(paths, chunks) {
  const byName = new Map(chunks.map((chunk) => [chunk.name, chunk]));
  const known = new Map();
  function needs(chunk, above = []) {
    // Each would wait for the other.
    if (above.includes(chunk.name)) throw new Error(`Chunks import each other: ${above}`);
    if (known.has(chunk)) return known.get(chunk);
    const below = chunk.imports.flatMap((name) => needs(byName.get(name), [...above, chunk.name]));
    return known.set(chunk, [...new Set([chunk, ...below])]).get(chunk);
  }
  chunks.forEach((chunk) => needs(chunk));
  const sizeOf = (some) => some.reduce((sum, { size }) => sum + size, 0);
  return new Map(
    paths
      .map((path) => [path, needs(chunks.find(({ entry }) => entry === inRoot(path)))])
      .sort(([, a], [, b]) => sizeOf(a) - sizeOf(b))
      .map(([path, needed]) => [path, needed.map(({ name }) => `chunks/${name}`)]),
  );
}

async function writeLoader(files, modules) {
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
    minify: true,
    sourcemap: true,
    banner: { js: `${COMPILE_HINT}\n${NOTICE}` },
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

/** Builds from `dist/`, which must be there, with one of `scripts/bundlers/`. */
export async function buildCdn({ buildChunks }) {
  const paths = [...new Set([...definingModules(), ...namedEntries.map(({ built }) => built)])];
  const entries = Object.fromEntries(paths.map((path) => [nameOf(path), path]));
  const { chunks, inputs } = await buildChunks(entries, `${FOLDER}/chunks`);
  const files = chunksByEntry(paths, chunks);
  const modules = await inspect(files.keys());
  await writeLoader(files, modules);
  for (const { name, built } of namedEntries) {
    await writeNamedEntry(name, files.get(built), modules.get(built));
  }
  await writeFile(inRoot(FOLDER, 'LICENSES.txt'), licencesOf(inputs));
}
