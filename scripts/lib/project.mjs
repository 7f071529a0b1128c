import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const inRoot = (...parts) => join(root, ...parts);
export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
export const packageJson = readJson(inRoot('package.json'));

/** The files below a folder whose paths match, from the root and with forward slashes. */
export function filesIn(folder, pattern) {
  if (!existsSync(inRoot(folder))) return [];
  return readdirSync(inRoot(folder), { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules')
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      if (entry.isDirectory()) return filesIn(path, pattern);
      return pattern.test(path) ? [path] : [];
    })
    .sort();
}

/** The TypeScript that has a module each in `dist/`. The loader is only ever bundled. */
export const sourceFiles = () =>
  readJson(inRoot('tsconfig.json'))
    .include.flatMap((folder) => filesIn(folder, /(?<!\.d)\.ts$/))
    .filter((path) => !path.startsWith('components/loader/'));

/** The entry points in `package.json` that are built from a source file. */
export const entryPoints = Object.entries(packageJson.exports)
  .filter(([, target]) => typeof target === 'string' && /^\.\/dist\/[^*]+\.js$/.test(target))
  .map(([subpath, target]) => ({
    /** `simon/view`, or empty for the whole kit. */
    name: subpath.slice(2),
    specifier: packageJson.name + subpath.slice(1),
    built: target.slice(2),
    source: target.replace(/^\.\/dist\/(.+)\.js$/, '$1.ts'),
  }))
  .filter(({ source }) => existsSync(inRoot(source)));

/** A game is an entry point with a folder of rules. */
export const games = entryPoints
  .map(({ name }) => name)
  .filter((name) => name && existsSync(inRoot('models', name)));

/** Whether a page that people play on may load this file. The workbench is for authors. */
export const isForPlayers = (path) => !path.includes('components/workbench/');

/** An entry point that defines a folder's elements is also built for a plain `<script>`. */
export const standalones = entryPoints
  .filter(({ source }) => /^components\/([\w-]+\/)*index\.ts$/.test(source) && isForPlayers(source))
  .map((entry) => ({ ...entry, file: `dist/standalone/${entry.name || 'arcade'}.js` }));

/**
 * Classic scripts for the parts of a game that few pages need. In the standalones that use one, an
 * `import()` of one of its modules fetches it, where any other is inlined.
 */
export const addOns = [
  {
    name: 'simon-party',
    usedBy: ['simon', 'arcade', 'replay'],
    modules: ['components/simon/party/party', 'models/simon/simon'],
  },
  {
    name: 'debris-team',
    usedBy: ['debris', 'arcade', 'online'],
    modules: ['components/debris/team/team-view', 'models/debris/debris'],
  },
].map(({ name, usedBy, modules }) => ({
  name,
  file: `dist/standalone/${name}.js`,
  usedBy: usedBy.map((user) => `dist/standalone/${user}.js`),
  modules: modules.map((path) => `dist/${path}.js`),
}));

export const addOnsOf = (file) => addOns.filter(({ usedBy }) => usedBy.includes(file));

/** The licence notice of a bundled file. */
export const NOTICE = `/*! ${packageJson.name} ${packageJson.version}, see LICENSES.txt */`;

/** Has V8 compile a script on another thread as it loads, which halves the time that it runs for. */
export const COMPILE_HINT = '//# allFunctionsCalledOnLoad';
