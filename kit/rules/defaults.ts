// What the kit supplies where a game's rules are silent.
import * as v from 'valibot';
import type { AnyGame } from '../../channels/protocol.js';
import { createIntentParser, type ParsedIntent } from './intents.js';
import type { OnlineRules } from './online-rules.js';
import { badOption, parseOptions, type OptionsOf } from './options.js';
import { numberedPlayers, playersSchema } from './players.js';
import type { AnyRules } from './rules.js';

export type ModelOptions = OptionsOf<v.ObjectEntries>;

type Online<G extends AnyGame> = OnlineRules<G, unknown, v.ObjectEntries>;
type Defaulted = 'minSeats' | 'maxSeats' | 'hostOptions' | 'seating' | 'teams';

export interface CompleteRules<G extends AnyGame> extends AnyRules<G> {
  readonly options: v.ObjectEntries;
  readonly moves: readonly string[];
  readonly online: Online<G> & Required<Pick<Online<G>, Defaulted>>;
  /** Both throw a `GameError` that names the field at fault. */
  parseIntent(intent: unknown): ParsedIntent;
  parseOptions(options: unknown): ModelOptions;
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
  const { players, intents, online } = rules;
  const options = {
    ...(players && { players: v.optional(playersSchema(players), numberedPlayers(players.min)) }),
    ...rules.options,
  };
  const minSeats = online?.minSeats ?? players?.min ?? 2;
  const goesOn = {
    isUnfinished: (state: unknown) => !rules.result(state),
    takeUp: (stored: unknown) => stored,
  };

  return {
    ...rules,
    options,
    moves: rules.moves ?? Object.keys(intents).filter((type) => players && intents[type]!.seat),
    storage: rules.storage ?? (players || !rules.save ? goesOn : undefined),
    online: {
      ...online,
      minSeats,
      maxSeats: online?.maxSeats ?? players?.max ?? minSeats,
      hostOptions: online?.hostOptions ?? [],
      seating: (seated) => online?.seating?.(seated) ?? (players ? { players: seated } : {}),
      teams: (chosen) => online?.teams?.(chosen) ?? 0,
    },
    parseIntent: createIntentParser({ ...COMMON_INTENTS, ...intents }),
    parseOptions(given) {
      const fields = { ...options, daily: v.optional(v.boolean()) };
      const { daily, ...parsed } = parseOptions<v.ObjectEntries>(fields, given);
      if (daily && parsed.seed !== null) throw badOption('daily', 'cannot go with "seed"');
      // Left out when it is off, so that the options' text names the same stored game.
      return { ...parsed, ...(daily && { daily }) };
    },
  };
}

/** Whether a computer player can take a seat. */
export const hasBots = <G extends AnyGame>({ bots, players, legal }: CompleteRules<G>) =>
  !!(bots ?? (players && legal));
