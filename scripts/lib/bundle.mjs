import { build } from 'esbuild';
import { root } from './project.mjs';

/** How everything outside the package is bundled for a page: the demo's modules, and tests. */
export const BROWSER_BUNDLE = {
  absWorkingDir: root,
  bundle: true,
  target: 'es2022',
  conditions: ['production'],
  logLevel: 'silent',
};

/** The text of a classic script that holds a file and all that it imports. */
export async function bundle(path, options) {
  const { outputFiles } = await build({
    ...BROWSER_BUNDLE,
    format: 'iife',
    write: false,
    ...(path && { entryPoints: [path] }),
    ...options,
  });
  return outputFiles[0].text;
}

/** The same for a module's code, whose imports are resolved from the root. */
export const bundleCode = (contents, options) =>
  bundle(undefined, { stdin: { contents, resolveDir: root }, ...options });
