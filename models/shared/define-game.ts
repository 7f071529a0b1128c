import * as v from 'valibot';
import type { GameDefinition } from '../../channels/definition.js';
import type { GameName } from '../../channels/protocol.js';
import { quote } from './game-error.js';
import { createIntentParser, type IntentFields } from './intents.js';
import { createModel, type AnyRules } from './model.js';
import { onlineSetup } from './online.js';
import { parseOptions, type GivenOptions } from './options.js';
import { createRandom } from './random.js';
import type { Rules } from './rules.js';
import { openSave } from './saves.js';

/** The intents that every game takes. A game's rules may take over the last three. */
const COMMON_INTENTS = {
  save: {},
  load: { save: v.optional(v.unknown()), keepUnfinished: v.nullish(v.boolean()) },
  pause: {},
  resume: {},
  continue: {},
};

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
  const parseIntent = createIntentParser({ ...COMMON_INTENTS, ...rules.intents });
  const modelOf = (state: S, options: object | null) =>
    createModel(rules as unknown as AnyRules<G, S>, parseIntent, state, options);

  return {
    name,
    moves,
    bots: bots?.create,
    online: onlineSetup(rules as unknown as AnyRules<G, S>),
    create(given) {
      const options = parseOptions(rules.options, given);
      return modelOf(rules.setup(options, createRandom(options.seed)), options);
    },
    restore: (save) => modelOf(openSave(name, rules.save, save), null),
  };
}
