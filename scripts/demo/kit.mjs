import { cp, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { BROWSER_BUNDLE } from '../lib/bundle.mjs';
import { licencesOf } from '../lib/licences.mjs';
import { entryPoints, inRoot, standalones } from '../lib/project.mjs';

/** An example game as modules, with some of its sources for its page to show. */
async function buildExample(game, modules, sources) {
  const [from, to] = [`examples/${game}`, `demo/kit/${game}`];
  await build({
    ...BROWSER_BUNDLE,
    entryPoints: modules.map((name) => `${from}/${name}.ts`),
    format: 'esm',
    outdir: to,
  });
  // A server takes `.ts` for a video.
  for (const name of sources) await cp(inRoot(from, `${name}.ts`), inRoot(to, `${name}.ts.txt`));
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
  await buildExample('four-in-a-row', ['index', 'page', 'rules', 'worker'], ['rules', 'board']);
  await buildExample('hearts', ['index', 'rules', 'translations'], ['rules', 'table']);
  await buildExample('duel', ['index', 'rules'], ['rules', 'ring']);
  const bundled = [...filesInStandalones, ...Object.keys(metafile.inputs)];
  await writeFile(inRoot('demo/kit/LICENSES.txt'), licencesOf(bundled));
}
