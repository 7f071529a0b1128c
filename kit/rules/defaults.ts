// What the kit supplies to every game where its rules are silent. The `with-` files add the rest.
import * as v from 'valibot';
import type { BotTurn } from '../../channels/bots.js';
import type { AnyGame, Problem, Save } from '../../channels/protocol.js';
import type { Match } from '../match/match.js';
import type { startPageBots } from '../match/page-bots.js';
import { loadMatch } from '../match/snapshot.js';
import type { GameDefinition } from './definition.js';
import { createIntentParser, type ParsedIntent } from './intents.js';
import type { OnlineRules } from './online-rules.js';
import { badOption, parseOptions, type OptionsOf } from './options.js';
import type { AnyRules } from './rules.js';
import { writeSave } from './saves.js';

export type ModelOptions = OptionsOf<v.ObjectEntries>;

type Online<G extends AnyGame> = OnlineRules<G, unknown, v.ObjectEntries>;
type Defaulted = 'minSeats' | 'maxSeats' | 'hostOptions';

export interface CompleteRules<G extends AnyGame> extends AnyRules<G> {
  readonly options: v.ObjectEntries;
  readonly moves: readonly string[];
  readonly online: Online<G> & Required<Pick<Online<G>, Defaulted>>;
  /** Throws a `GameError` that names the field at fault. */
  parseIntent(intent: unknown): ParsedIntent;
  /** Why an intent is refused before `apply` sees it. */
  screen?(match: Match<G>, intent: ParsedIntent): Problem<'wrong-phase' | 'bad-intent'> | void;
  seatsOf(this: void, match: Match<G>): readonly number[];
  botTurnsOf(this: void, match: Match<G>): readonly BotTurn[];
  saveOf(this: void, match: Match<G>): Save<G>;
  /** Opens a save, with what was kept beside it. Throws an error that names the cause. */
  matchOf(this: void, game: GameDefinition<G>, save: Save<G>, origin: unknown): Match<G>;
  /** Only a game that can have computer players brings their driver along. */
  readonly startBots?: typeof startPageBots;
}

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

/** Throws a `GameError` that names the option at fault. */
export function parseModelOptions(fields: v.ObjectEntries, given: unknown): ModelOptions {
  const withDaily: v.ObjectEntries = { ...fields, daily: v.optional(v.boolean()) };
  const { daily, ...parsed } = parseOptions(withDaily, given);
  if (daily && parsed.seed !== null) throw badOption('daily', 'cannot go with "seed"');
  // Left out when it is off, so that the options' text names the same stored game.
  return { ...parsed, ...(daily && { daily }) };
}

/** Whether a computer player can take a seat. */
export const hasBots = <G extends AnyGame>({ bots, players, legal }: CompleteRules<G>) =>
  !!(bots ?? (players && legal));

/** Keeps an unfinished game, and goes on with it after a reload. */
export const goOnAfterReload = <G extends AnyGame>(rules: CompleteRules<G>) => ({
  isUnfinished: (state: unknown) => !rules.result(state),
  takeUp: (stored: unknown) => stored,
});
