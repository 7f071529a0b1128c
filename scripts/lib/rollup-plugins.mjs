import { readFile } from 'node:fs/promises';
import { posix } from 'node:path';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { defaultStrategy } from '@lit-labs/rollup-plugin-minify-html-literals/lib/strategy.js';
import swc from '@swc/core';
import { inRoot, packageJson } from './project.mjs';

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
    filter: (id) => id.startsWith(inRoot('components')),
    options: { strategy },
  });

/** Keeps the declarations that an entry point leads to. The rest describe nothing public. */
export const dropUnreachableDeclarations = () => ({
  name: 'drop-unreachable-declarations',
  generateBundle(_, files) {
    const typesOf = (path) => path.replace(/\.js$/, '.d.ts');
    const entries = Object.values(files).filter(({ isEntry }) => isEntry);
    const reached = new Set(entries.map(({ fileName }) => typesOf(fileName)));
    for (const path of reached) {
      for (const [, target] of files[path].source.matchAll(/["'](\.\.?\/.+?\.js)["']/g)) {
        reached.add(typesOf(posix.join(posix.dirname(path), target)));
      }
    }
    for (const path of Object.keys(files)) {
      if (path.endsWith('.d.ts') && !reached.has(path)) delete files[path];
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

const NOTICE = `/*! ${packageJson.name} ${packageJson.version}, see LICENSES.txt */`;

/** Has V8 compile a script on another thread as it loads, which halves the time that it runs for. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

const swcMinify = () => ({
  name: 'swc-minify',
  async renderChunk(source, _, { format }) {
    const { code, map } = await swc.minify(source, {
      ecma: 2022,
      module: format === 'es',
      format: { asciiOnly: true, comments: false },
      sourceMap: true,
    });
    const { mappings, ...rest } = JSON.parse(map);
    // Each semicolon moves the map down by one of the two lines put in front.
    return {
      code: `${COMPILE_HINT}\n${NOTICE}\n${code}`,
      map: { ...rest, mappings: `;;${mappings}` },
    };
  },
});

export const minify = () => [escapeNonAscii(), swcMinify()];

/** Writes the licences of the kit and of its dependencies beside the bundles that hold them. */
export const licences = () => ({
  name: 'licences',
  async generateBundle() {
    const read = async (name, ...folder) => {
      const text = await readFile(inRoot(...folder, 'LICENSE'), 'utf8').catch(() =>
        readFile(inRoot(...folder, 'LICENSE.md'), 'utf8'),
      );
      return `# ${name}\n\n${text.trim()}\n`;
    };
    const texts = await Promise.all([
      read(packageJson.name),
      ...Object.keys(packageJson.dependencies).map((name) => read(name, 'node_modules', name)),
    ]);
    this.emitFile({ type: 'asset', fileName: 'LICENSES.txt', source: texts.join('\n') });
  },
});
