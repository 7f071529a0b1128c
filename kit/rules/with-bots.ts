import type { AnyGame } from '../../channels/protocol.js';
import { startPageBots } from '../match/page-bots.js';
import type { CompleteRules } from './definition.js';

/** Lets `connect` move for a game's computer players. */
export const withBots = <G extends AnyGame>(rules: CompleteRules<G>): CompleteRules<G> => ({
  ...rules,
  startBots: startPageBots,
});
