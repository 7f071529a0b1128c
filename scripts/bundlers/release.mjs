// The build that is published: Rollup, and everything minified. `draft.mjs` has the same exports.
import { isAbsolute } from 'node:path';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import { addOns, addOnsOf, inRoot, sourceFiles, standalones } from '../lib/project.mjs';
import { addOnEntry, importFromAddOns } from './add-ons.mjs';
import { groupChunks } from './chunk-groups.mjs';
import { retryableImports } from './retryable-imports.mjs';
import {
  dropEmptyModules,
  followSourceMaps,
  minifyModule,
  minifyScript,
  minifyTemplates,
  STYLES_FIRST,
  stylesFirst,
  typescript,
  virtualModule,
} from './rollup-plugins.mjs';

const LOAD_FAILURE = inRoot('dist/kit/elements/load-failure.js');

async function read(options) {
  return rollup({
    ...options,
    onwarn(warning, warn) {
      // Rollup would leave the import in, and the bundle would fail in a page.
      if (warning.code === 'UNRESOLVED_IMPORT') throw new Error(warning.message);
      if (warning.code !== 'EMPTY_BUNDLE') warn(warning);
    },
  });
}

const forBrowsers = () => [
  followSourceMaps(),
  nodeResolve({ browser: true, exportConditions: ['production'] }),
  // The room's client imports `ws` for Node 20. Its stub for browsers is CommonJS.
  commonjs({ include: /node_modules[\\/]ws[\\/]/ }),
];

/**
 * `dist/`: a module for each source file, for a host's own bundler. An import through `kit/` goes
 * straight to the module that it means, so a view loads no model even where nothing is bundled.
 */
export async function buildModules() {
  const bundle = await read({
    input: sourceFiles(),
    external: (id, importer) => !!importer && !/^[.\0]/.test(id) && !isAbsolute(id),
    plugins: [
      nodeResolve({ extensions: ['.ts'] }),
      typescript(),
      minifyTemplates(),
      dropEmptyModules(),
    ],
  });
  await bundle.write({
    dir: 'dist',
    preserveModules: true,
    preserveModulesRoot: '.',
    sourcemap: true,
  });
}

/** Writes a classic script, Lit inside, that leaves no global. Gives what went in. */
async function buildScript(file, entry, ...plugins) {
  const bundle = await read({
    input: STYLES_FIRST,
    preserveEntrySignatures: false,
    plugins: [stylesFirst(entry), ...plugins, ...forBrowsers()],
  });
  await bundle.write({
    file,
    format: 'iife',
    // A page that is opened from disk can import nothing.
    inlineDynamicImports: true,
    // Nothing outside sees the objects that stand for those modules.
    freeze: false,
    generatedCode: { preset: 'es2015', symbols: false },
    sourcemap: true,
    // Lit's browser build needs a DOM as it loads. On a server there is nothing to define.
    intro: 'if (!globalThis.document) return;',
    plugins: minifyScript(),
  });
  return bundle.watchFiles;
}

/** A file with no add-on has everything inside, and needs no words for a failed download. */
function laterParts(file) {
  const own = addOnsOf(file);
  if (!own.length) return virtualModule(LOAD_FAILURE, 'export const loadFailure = () => {};');
  return {
    name: 'import-from-add-ons',
    transform: (code, id) => ({ code: importFromAddOns(own, code, id), map: null }),
  };
}

/** `dist/standalone/`. Gives what went in. */
export async function buildStandalones() {
  const inputs = await Promise.all([
    ...standalones.map(({ built, file }) => buildScript(file, inRoot(built), laterParts(file))),
    ...addOns.map((addOn) => {
      const entry = `\0${addOn.name}`;
      return buildScript(addOn.file, entry, virtualModule(entry, addOnEntry(addOn)));
    }),
  ]);
  return inputs.flat();
}

/** The loader has the words for a failed download already. */
const failureFromLoader = () =>
  virtualModule(
    LOAD_FAILURE,
    `import { pageLoader } from './page-loader.js'; export const { loadFailure } = pageLoader();`,
  );

/** Splits `entries`, a name to a path, into chunks in `folder`. Gives those, and what went in. */
export async function buildChunks(entries, folder) {
  const bundle = await read({
    input: entries,
    preserveEntrySignatures: 'allow-extension',
    plugins: [failureFromLoader(), ...forBrowsers()],
  });
  const { output } = await bundle.write({
    dir: folder,
    entryFileNames: '[name]-[hash:6].js',
    chunkFileNames: '[name]-[hash:6].js',
    hashCharacters: 'base36',
    manualChunks: groupChunks(),
    onlyExplicitManualChunks: true,
    generatedCode: 'es2015',
    sourcemap: true,
    plugins: [retryableImports(), minifyModule()],
  });
  const chunks = output
    .filter(({ type }) => type === 'chunk')
    .map(({ fileName, facadeModuleId, imports, code }) => ({
      name: fileName,
      entry: facadeModuleId,
      imports,
      size: code.length,
    }));
  return { chunks, inputs: bundle.watchFiles };
}
