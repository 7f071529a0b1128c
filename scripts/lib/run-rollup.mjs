import { rollup } from 'rollup';

/** Builds one of Rollup's configurations, and gives what came out and the files that went in. */
export async function runRollup({ output: options, ...input }) {
  const bundle = await rollup({
    ...input,
    onwarn(warning, warn) {
      // Rollup would leave the import in, and the bundle would fail in a page.
      if (warning.code === 'UNRESOLVED_IMPORT') throw new Error(warning.message);
      if (warning.code !== 'EMPTY_BUNDLE') warn(warning);
    },
  });
  const { output } = await bundle.write(options);
  await bundle.close();
  return { output, watchFiles: bundle.watchFiles };
}
