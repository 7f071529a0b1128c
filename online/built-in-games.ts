import type { AnyDefinition } from '../kit/rules/definition.js';

/** The real-time games that a client predicts without being given their rules. */
export const BUILT_IN_GAMES = new Map<string, () => Promise<AnyDefinition>>([
  ['debris', async () => (await import('../models/debris/debris.js')).debris],
]);
