// What the kit supplies where a game's rules are silent. `FullMatch` has what depends on a match.
import * as v from 'valibot';
import type { AnyGame } from '../../channels/protocol.js';
import { createIntentParser } from './intents.js';
import { numberedPlayers, playersSchema } from './players.js';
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

/** Works out from `players` the option, the moves and a room's seats. */
export function withPlayers<G extends AnyGame>(rules: AnyRules<G>): AnyRules<G> {
  const { players: count, intents, options, online } = rules;
  if (!count) return rules;
  const { moves = Object.keys(intents).filter((type) => intents[type]!.seat) } = rules;
  const { minSeats = count.min, maxSeats = count.max } = online ?? {};
  return {
    ...rules,
    options: { players: v.optional(playersSchema(count), numberedPlayers(count.min)), ...options },
    moves,
    online: { seating: (players) => ({ players }), ...online, minSeats, maxSeats },
  };
}

/** With `players`, or with no `save`, an unfinished game goes on after a reload. */
export function withStorage<G extends AnyGame>(rules: AnyRules<G>): AnyRules<G> {
  if (rules.storage || (rules.save && !rules.players)) return rules;
  const isUnfinished = (state: unknown) => !rules.result(state);
  return { ...rules, storage: { isUnfinished, takeUp: (stored) => stored } };
}

/** Whether a computer player can take a seat. */
export const hasBots = <G extends AnyGame>({ bots, online, players, legal }: CompleteRules<G>) =>
  !!(bots ?? online.standIn ?? (players && legal));
