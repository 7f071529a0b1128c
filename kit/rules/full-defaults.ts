// What the kit supplies for rules that have `players` or no `save`. A lean game loads none of it.
import * as v from 'valibot';
import type { AnyGame } from '../../channels/protocol.js';
import { numberedPlayers, playersSchema } from './players.js';
import type { AnyRules } from './rules.js';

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
