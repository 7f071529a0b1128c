// What the kit supplies where a game's rules are silent. `FullMatch` has what depends on a match.
import * as v from 'valibot';
import type { AnyGame } from '../../channels/protocol.js';
import { createIntentParser } from './intents.js';
import type { AnyRules, CompleteRules } from './rules.js';

/** The intents that every game takes. A game's rules may take over all but the first two. */
const COMMON_INTENTS = {
  save: {},
  load: { save: v.optional(v.unknown()), keepUnfinished: v.nullish(v.boolean()) },
  start: {},
  pause: {},
  resume: {},
  continue: {},
};

export function withDefaults<G extends AnyGame>(rules: AnyRules<G>): CompleteRules<G> {
  const { options = {}, moves = [], online } = rules;
  const { minSeats = 2, maxSeats = minSeats, hostOptions = [] } = online ?? {};
  return {
    ...rules,
    options,
    moves,
    online: { ...online, minSeats, maxSeats, hostOptions },
    parseIntent: createIntentParser({ ...COMMON_INTENTS, ...rules.intents }),
  };
}

/** Whether a computer player can take a seat. */
export const hasBots = <G extends AnyGame>({ bots, online, players, legal }: CompleteRules<G>) =>
  !!(bots ?? online.standIn ?? (players && legal));
