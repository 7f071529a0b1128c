// What the kit supplies to every game where its rules are silent. The `with-` files add the rest.
import * as v from 'valibot';
import type { AnyGame } from '../../channels/protocol.js';
import { loadMatch } from '../match/snapshot.js';
import type { CompleteRules } from './definition.js';
import { createIntentParser } from './intents.js';
import type { AnyRules } from './rules.js';
import { writeSave } from './saves.js';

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
    seatsOf: ({ state }) => rules.seats?.(state) ?? [],
    botTurnsOf: ({ state }) => rules.bots?.turns?.(state) ?? [],
    saveOf: ({ state }) => writeSave(rules.name, rules.save!, state),
    matchOf: loadMatch,
  };
}

/** Whether a computer player can take a seat. */
export const hasBots = <G extends AnyGame>({ bots, online, players, legal }: CompleteRules<G>) =>
  !!(bots ?? online.standIn ?? (players && legal));

/** Keeps an unfinished game, and goes on with it after a reload. */
export const goOnAfterReload = <G extends AnyGame>(rules: CompleteRules<G>) => ({
  isUnfinished: (state: unknown) => !rules.result(state),
  takeUp: (stored: unknown) => stored,
});
