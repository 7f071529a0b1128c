import { inRoot } from '../../scripts/lib/project.mjs';
import { bundleCode } from '../../scripts/lib/bundle.mjs';

/** The source of a config, with its own copy of the kit inside, as an outside game has. */
export const bundleConfig = (source) =>
  bundleCode(source, {
    format: 'esm',
    platform: 'node',
    alias: { 'arcade-elements/kit/rules': inRoot('dist/kit/rules.js') },
  });

export const fourInARowConfig = (limits = {}) =>
  bundleConfig(`
    import { fourInARow } from './examples/four-in-a-row/rules.ts';
    export default { games: [fourInARow], limits: ${JSON.stringify(limits)} };`);
