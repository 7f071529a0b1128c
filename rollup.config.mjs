import { isAbsolute } from 'node:path';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { sourceFiles, standalones } from './scripts/lib/project.mjs';
import {
  dropEmptyModules,
  followSourceMaps,
  minifyScript,
  minifyTemplates,
  typescript,
} from './scripts/lib/rollup-plugins.mjs';

/**
 * `dist/`: a module for each source file, for a host's own bundler. An import through `kit/` goes
 * straight to the module that it means, so a view loads no model even where nothing is bundled.
 */
export const modules = ({ minify }) => ({
  input: sourceFiles().filter((path) => !path.startsWith('components/loader/')),
  external: (id, importer) => !!importer && !id.startsWith('.') && !isAbsolute(id),
  plugins: [
    nodeResolve({ extensions: ['.ts'] }),
    typescript(),
    minify && minifyTemplates(),
    dropEmptyModules(),
  ],
  output: { dir: 'dist', preserveModules: true, preserveModulesRoot: '.', sourcemap: minify },
});

/** `dist/standalone/`: one classic script each, Lit inside, that leaves no global of its own. */
export const scripts = standalones.map(({ built, file }) => ({
  input: built,
  preserveEntrySignatures: false,
  plugins: [
    followSourceMaps(),
    nodeResolve({ browser: true, exportConditions: ['production'] }),
    // Colyseus imports `ws`, whose stub for browsers is CommonJS.
    commonjs({ include: /node_modules[\\/]ws[\\/]/ }),
  ],
  output: {
    file,
    format: 'iife',
    // A page that is opened from disk can import nothing.
    inlineDynamicImports: true,
    generatedCode: 'es2015',
    sourcemap: true,
    // Lit's browser build needs a DOM as it loads. On a server there is nothing to define.
    intro: 'if (!globalThis.document) return;',
    plugins: minifyScript(),
  },
}));
