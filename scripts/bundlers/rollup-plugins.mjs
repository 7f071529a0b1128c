import { readFile } from 'node:fs/promises';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { defaultStrategy } from '@lit-labs/rollup-plugin-minify-html-literals/lib/strategy.js';
import swc from '@swc/core';
import { transform } from 'esbuild';
import { minify as oxc } from 'rolldown/utils';
import { COMPILE_HINT, entryPoints, inRoot, NOTICE, readJson } from '../lib/project.mjs';

const tsconfigRaw = readJson(inRoot('tsconfig.json'));

/** A module that is this code, whatever is on disk. */
export const virtualModule = (name, code) => ({
  name: 'virtual-module',
  resolveId: (id) => (id === name ? id : null),
  load: (id) => (id === name ? code : null),
});

const DECORATE = '\0decorate';
/** The helper that esbuild writes into each file with a decorator. */
const DECORATE_CODE = /^var __defProp = [^]*?^var __decorateClass = [^]*?^};$/m;

/** Compiles as the test runner does. `npm run typecheck` checks the types. */
export function typescript() {
  let helper;
  return {
    name: 'typescript',
    resolveId: (id) => (id === DECORATE ? id : null),
    load: (id) => (id === DECORATE ? `${helper}\nexport { __decorateClass };` : null),
    async transform(source, id) {
      if (id === DECORATE) return null;
      const options = { loader: 'ts', target: 'es2022', tsconfigRaw, sourcefile: id };
      const { code, map } = await transform(source, { ...options, sourcemap: true });
      // One copy does for all. Its lines stay, empty, for the source map.
      const importHelper = (text) =>
        `import { __decorateClass } from ${JSON.stringify(DECORATE)};${(helper = text).replace(/./g, '')}`;
      return { code: code.replace(DECORATE_CODE, importHelper), map };
    },
  };
}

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

const isStyleSheet = (path) => path.endsWith('.styles.js');

/** An entry that puts the style sheets of `entry` side by side: gzip looks back only 32 kB. */
export const stylesFirst = (entry) => ({
  name: 'styles-first',
  // Rollup keeps the order only of modules that have side effects.
  resolveId: (id, importer) =>
    [id, importer].includes(STYLES_FIRST) ? { id, moduleSideEffects: true } : null,
  async load(id) {
    if (id !== STYLES_FIRST) return null;
    const modules = new Map([[entry, { id: entry, moduleSideEffects: true }]]);
    for (const module of modules.values()) {
      const moduleSideEffects = isStyleSheet(module.id) || module.moduleSideEffects;
      const info = await this.load({ ...module, moduleSideEffects, resolveDependencies: true });
      for (const next of [
        ...info.importedIdResolutions,
        ...info.dynamicallyImportedIdResolutions,
      ]) {
        modules.set(next.id, next);
      }
    }
    const styles = [...modules.keys()].filter(isStyleSheet).sort();
    return [...styles, entry].map((file) => `import ${JSON.stringify(file)};`).join('');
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

/** Each minifier finds what the other misses: together they save another 1 to 2%. */
const swcMinify = ({ module }) => ({
  name: 'swc-minify',
  renderChunk: (source) =>
    swc.minify(source, { ecma: 2022, module, format: { comments: false }, sourceMap: true }),
});

const oxcMinify = ({ module }) => ({
  name: 'oxc-minify',
  async renderChunk(source, { fileName }) {
    const { code, map, errors } = await oxc(fileName, source, {
      module,
      compress: { target: 'es2022' },
      codegen: { asciiOnly: !module },
      sourcemap: true,
    });
    if (errors.length) this.error(errors[0].message);
    // The loader carries the notice for its chunks.
    const head = module ? [COMPILE_HINT] : [COMPILE_HINT, NOTICE];
    // Each semicolon moves the map down by one of the lines put in front.
    return {
      code: [...head, code].join('\n'),
      map: { ...map, mappings: ';'.repeat(head.length) + map.mappings },
    };
  },
});

export const minifyScript = () => [
  escapeNonAscii(),
  swcMinify({ module: false }),
  oxcMinify({ module: false }),
];
export const minifyModule = () => [swcMinify({ module: true }), oxcMinify({ module: true })];
