import * as v from 'valibot';
import type { GameDefinition } from '../../channels/definition.js';
import type { GameName } from '../../channels/protocol.js';
import { quote } from './game-error.js';
import { createIntentParser, type IntentFields } from './intents.js';
import { createModel } from '../match/model.js';
import { onlineSetup } from './online.js';
import { badOption, parseOptions, type GivenOptions, type OptionsOf } from './options.js';
import { newOrigin } from '../match/origin.js';
import { UNWATCHED } from '../match/recording.js';
import type { AnyRules, Rules } from './rules.js';
import { openSave } from './saves.js';
import { savedRun, type Run } from '../match/session.js';

/** The intents that every game takes. A game's rules may take over the last three. */
const COMMON_INTENTS = {
  save: {},
  load: { save: v.optional(v.unknown()), keepUnfinished: v.nullish(v.boolean()) },
  pause: {},
  resume: {},
  continue: {},
};

function parseModelOptions<Options extends v.ObjectEntries>(fields: Options, given: unknown) {
  const { daily, ...options } = parseOptions(
    { ...fields, daily: v.optional(v.boolean()) },
    given,
  ) as OptionsOf<v.ObjectEntries>;
  if (daily && options.seed !== null) throw badOption('daily', 'cannot go with "seed"');
  // Left out when it is off, so that the options' text names the same stored game.
  return { ...options, ...(daily && { daily }) } as OptionsOf<Options>;
}

/** Makes a game from its rules: models that check their input, save, restore and run anywhere. */
export function defineGame<
  G extends GameName,
  S,
  Options extends v.ObjectEntries,
  Intents extends IntentFields,
>(rules: Rules<G, S, Options, Intents>): GameDefinition<G, GivenOptions<Options>> {
  const { name, moves = [], bots } = rules;
  if (typeof name !== 'string' || !/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(name)) {
    throw new TypeError(`"name" takes lower-case words joined by hyphens, not ${quote(name)}.`);
  }
  if (UNWATCHED.type in rules.intents) {
    throw new TypeError(`The intent "${UNWATCHED.type}" is the kit's own.`);
  }
  const parseIntent = createIntentParser({ ...COMMON_INTENTS, ...rules.intents });
  const modelOf = (run: Run<S>, options: object | null) =>
    createModel(rules as unknown as AnyRules<G, S>, parseIntent, run, options);

  return {
    name,
    moves,
    bots: bots?.create,
    online: onlineSetup(rules as unknown as AnyRules<G, S>),
    replayMigrations: rules.replay?.migrations,
    create(given) {
      const options = parseModelOptions(rules.options, given);
      const { random, origin } = newOrigin(rules, options, !!options.daily);
      return modelOf({ state: rules.setup(options, random), ...origin }, options);
    },
    restore: (save) => modelOf(savedRun(openSave(name, rules.save, save)), null),
  };
}
