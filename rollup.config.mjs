import { nodeResolve } from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import { entryPoints, packageJson, standalones } from './scripts/lib/project.mjs';
import {
  dropUnreachableDeclarations,
  followSourceMaps,
  licences,
  minify,
  minifyTemplates,
} from './scripts/lib/rollup-plugins.mjs';

/** `dist/`: a module for each source file, with declarations, for a host's own bundler. */
const modules = {
  input: entryPoints.map(({ source }) => source),
  external: (id) => id.split('/')[0] in packageJson.dependencies,
  treeshake: false,
  plugins: [
    // `npm run typecheck` checks the types.
    typescript({ noCheck: true, declaration: true, outDir: 'dist', inlineSources: true }),
    minifyTemplates(),
    dropUnreachableDeclarations(),
  ],
  output: {
    dir: 'dist',
    preserveModules: true,
    preserveModulesRoot: '.',
    sourcemap: true,
    // The TypeScript plugin's paths start one folder too high.
    sourcemapPathTransform: (path) => path.replace(/^\.\.[\\/]/, ''),
  },
};

const bundle = (input, output) => ({
  input,
  plugins: [followSourceMaps(), nodeResolve({ exportConditions: ['browser', 'production'] })],
  output: { generatedCode: 'es2015', ...output },
});

/** `dist/standalone/`: one classic script each, Lit inside, that leaves no global of its own. */
const scripts = standalones.map(({ built, file }) => ({
  ...bundle(built, {
    file,
    format: 'iife',
    sourcemap: true,
    // Lit's browser build needs a DOM as it loads. On a server there is nothing to define.
    intro: 'if (!globalThis.document) return;',
    plugins: [...minify(), licences()],
  }),
  preserveEntrySignatures: false,
}));

/** `demo/kit/`: the other entry points as self-contained modules, so the demo needs no bundler. */
const demoModules = entryPoints
  .filter(({ name }) => !standalones.some((standalone) => standalone.name === name))
  .map(({ name, built }) =>
    bundle(built, {
      file: `demo/kit/${name.replace('/', '-')}.js`,
      plugins: minify(),
    }),
  );

export default [modules, ...scripts, ...demoModules];
