import { cp, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { BROWSER_BUNDLE } from '../lib/bundle.mjs';
import { licencesOf } from '../lib/licences.mjs';
import { entryPoints, inRoot, standalones } from '../lib/project.mjs';

/**
 * `demo/kit/`: the standalones, and every other entry point as one self-contained module, so that
 * the demo needs no bundler.
 */
export async function buildDemoKit(filesInStandalones) {
  await cp(inRoot('dist/standalone'), inRoot('demo/kit'), { recursive: true });
  const { metafile } = await build({
    ...BROWSER_BUNDLE,
    entryPoints: entryPoints
      .filter(({ name }) => !standalones.some((standalone) => standalone.name === name))
      .map(({ name, built }) => ({ in: built, out: name.replace('/', '-') })),
    format: 'esm',
    outdir: 'demo/kit',
    metafile: true,
  });
  const bundled = [...filesInStandalones, ...Object.keys(metafile.inputs)];
  await writeFile(inRoot('demo/kit/LICENSES.txt'), licencesOf(bundled));
}
