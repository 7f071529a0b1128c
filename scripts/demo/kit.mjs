import { cp, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { BROWSER_BUNDLE } from '../lib/bundle.mjs';
import { licencesOf } from '../lib/licences.mjs';
import { entryPoints, inRoot, standalones } from '../lib/project.mjs';

/** The example game as modules, with two of its sources for its page to show. */
async function buildFourInARow() {
  const [from, to] = ['examples/four-in-a-row', 'demo/kit/four-in-a-row'];
  await build({
    ...BROWSER_BUNDLE,
    entryPoints: ['index', 'page', 'rules', 'worker'].map((name) => `${from}/${name}.ts`),
    format: 'esm',
    outdir: to,
  });
  // A server takes `.ts` for a video.
  for (const name of ['rules.ts', 'board.ts'])
    await cp(inRoot(from, name), inRoot(to, `${name}.txt`));
}

/**
 * `demo/kit/`: the standalones, and every other entry point as one self-contained module, so that
 * the demo needs no bundler.
 */
export async function buildDemoKit(filesInStandalones) {
  await cp(inRoot('dist/standalone'), inRoot('demo/kit'), { recursive: true });
  await cp(inRoot('dist/cdn'), inRoot('demo/kit/cdn'), { recursive: true });
  await cp(inRoot('docs/media/arcade.png'), inRoot('demo/kit/arcade.png'));
  const { metafile } = await build({
    ...BROWSER_BUNDLE,
    entryPoints: entryPoints
      .filter(({ name }) => !standalones.some((standalone) => standalone.name === name))
      // Tools for an author's tests are of no use to a page.
      .filter(({ name }) => name !== 'kit/testing')
      .map(({ name, built }) => ({ in: built, out: name.replace('/', '-') })),
    format: 'esm',
    outdir: 'demo/kit',
    metafile: true,
  });
  await buildFourInARow();
  const bundled = [...filesInStandalones, ...Object.keys(metafile.inputs)];
  await writeFile(inRoot('demo/kit/LICENSES.txt'), licencesOf(bundled));
}
