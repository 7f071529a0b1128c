import { readFile } from 'node:fs/promises';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { defaultStrategy } from '@lit-labs/rollup-plugin-minify-html-literals/lib/strategy.js';
import swc from '@swc/core';
import { transform } from 'esbuild';
import { minify as oxc } from 'rolldown/utils';
import { entryPoints, inRoot, NOTICE, readJson } from '../lib/project.mjs';

const tsconfigRaw = readJson(inRoot('tsconfig.json'));

/** Compiles as the test runner does. `npm run typecheck` checks the types. */
export const typescript = () => ({
  name: 'typescript',
  transform: (code, id) =>
    transform(code, {
      loader: 'ts',
      target: 'es2022',
      tsconfigRaw,
      sourcefile: id,
      sourcemap: true,
    }),
});

const strategy = {
  ...defaultStrategy,
  minifyHTML: (html, options) =>
    defaultStrategy.minifyHTML(html, {
      ...options,
      // The defaults break `svg` templates and join the words round a custom element.
      keepClosingSlash: true,
      conservativeCollapse: true,
      minifyCSS: false,
      removeEmptyAttributes: false,
    }),
  // A CSS parser cannot read a sheet with `${}` in it, so such a sheet only loses its layout.
  minifyCSS: (css, options) =>
    css.includes('@TEMPLATE_EXPRESSION')
      ? css.replace(/\/\*.*?\*\//gs, '').replace(/\s*\n\s*/g, ' ')
      : defaultStrategy.minifyCSS(css, options),
};

export const minifyTemplates = () =>
  minifyLiterals({
    failOnError: true,
    filter: (id) => ['components', 'kit'].some((folder) => id.startsWith(inRoot(folder))),
    options: { strategy },
  });

/** A file of types alone leaves nothing to run. */
export const dropEmptyModules = () => ({
  name: 'drop-empty-modules',
  generateBundle(_, files) {
    for (const { type, fileName, imports, exports } of Object.values(files)) {
      if (type !== 'chunk' || imports.length || exports.length) continue;
      if (entryPoints.some(({ built }) => built === `dist/${fileName}`)) continue;
      delete files[fileName];
      delete files[`${fileName}.map`];
    }
  },
});

/** Reads `dist/` with its source maps, so that a bundle's map leads back to the TypeScript. */
export const followSourceMaps = () => ({
  name: 'follow-source-maps',
  async load(id) {
    if (!id.startsWith(inRoot('dist'))) return null;
    return { code: await readFile(id, 'utf8'), map: await readFile(`${id}.map`, 'utf8') };
  },
});

export const STYLES_FIRST = '\0styles-first';

/** An entry that puts the style sheets among `files` side by side: gzip looks back only 32 kB. */
export const stylesFirst = (entry, files) => ({
  name: 'styles-first',
  // Rollup keeps the order only of modules that have side effects.
  resolveId: (id, importer) =>
    [id, importer].includes(STYLES_FIRST) ? { id, moduleSideEffects: true } : null,
  load(id) {
    if (id !== STYLES_FIRST) return null;
    const styles = files.filter((file) => file.endsWith('.styles.js')).sort();
    return [...styles, inRoot(entry)].map((file) => `import ${JSON.stringify(file)};`).join('');
  },
});

/** A page may read a classic script in any encoding, and minifiers leave tagged templates alone. */
const escapeNonAscii = () => ({
  name: 'escape-non-ascii',
  renderChunk: (code) => ({
    code: code.replace(
      /[\u0080-\uffff]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    ),
    map: null,
  }),
});

/** Has V8 compile a script on another thread as it loads, which halves the time that it runs for. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** Each minifier finds what the other misses: together they save another 1 to 2%. */
const oxcMinify = ({ module }) => ({
  name: 'oxc-minify',
  async renderChunk(source, { fileName }) {
    const options = { module, compress: { target: 'es2022' }, sourcemap: true };
    const { code, map, errors } = await oxc(fileName, source, options);
    if (errors.length) this.error(errors[0].message);
    return { code, map };
  },
});

const swcMinify = ({ module }) => ({
  name: 'swc-minify',
  async renderChunk(source) {
    const { code, map } = await swc.minify(source, {
      ecma: 2022,
      module,
      // Oxc has named them afresh in each class, which gzip prefers.
      mangle: { keep_private_props: true },
      format: { asciiOnly: !module, comments: false },
      sourceMap: true,
    });
    const { mappings, ...rest } = JSON.parse(map);
    // The loader carries the notice for its chunks.
    const head = module ? [COMPILE_HINT] : [COMPILE_HINT, NOTICE];
    // Each semicolon moves the map down by one of the lines put in front.
    return {
      code: [...head, code].join('\n'),
      map: { ...rest, mappings: ';'.repeat(head.length) + mappings },
    };
  },
});

export const minifyScript = () => [
  escapeNonAscii(),
  oxcMinify({ module: false }),
  swcMinify({ module: false }),
];
export const minifyModule = () => [oxcMinify({ module: true }), swcMinify({ module: true })];
