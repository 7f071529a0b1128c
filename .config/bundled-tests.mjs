import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import { build } from 'esbuild';
import { BROWSER_BUNDLE } from '../scripts/lib/bundle.mjs';
import { addOnsOf, inRoot, root, standalones } from '../scripts/lib/project.mjs';

const addressOf = (path) => `/${relative(root, path).replaceAll('\\', '/')}`;

/** A file still finds a fixture or a Worker beside its own source. */
const ownAddresses = {
  name: 'own-addresses',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]test[\\/].*\.ts$/ }, async ({ path }) => ({
      loader: 'ts',
      contents: (await readFile(path, 'utf8')).replaceAll(
        'import.meta.url',
        `(location.origin + ${JSON.stringify(addressOf(path))})`,
      ),
    }));
  },
};

/** Puts each standalone file in place of the source that it was built from. */
const standaloneFiles = {
  name: 'standalone-files',
  setup(bundler) {
    bundler.onLoad({ filter: /index\.ts$/ }, ({ path }) => {
      const built = standalones.find(({ source }) => path === inRoot(source));
      if (!built) return undefined;
      // As a module, it cannot know its own address, and so cannot fetch an add-on from beside it.
      const files = [built, ...addOnsOf(built.file)];
      return { contents: files.map(({ file }) => `import '/${file}';`).join('') };
    });
  },
};

/** Serves a test file as one bundle. Fetching its 200 modules took longer than most files' tests. */
export const bundledTests = ({ standalone }) => ({
  name: 'bundled-tests',
  async serve({ path }) {
    if (!path.endsWith('.test.ts')) return undefined;
    const { outputFiles } = await build({
      ...BROWSER_BUNDLE,
      logLevel: 'error',
      entryPoints: [inRoot(path)],
      outfile: inRoot(path.replace(/ts$/, 'js')),
      format: 'esm',
      external: ['/__web-*', '/dist/*'],
      ignoreAnnotations: true,
      sourcemap: 'inline',
      sourcesContent: false,
      write: false,
      plugins: [ownAddresses, ...(standalone ? [standaloneFiles] : [])],
    });
    return { type: 'js', body: outputFiles[0].text };
  },
});
