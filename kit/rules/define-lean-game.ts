import type * as v from 'valibot';
import type { GameName } from '../../channels/protocol.js';
import { Match } from '../match/match.js';
import { createGame } from '../match/model.js';
import { withDefaults } from './defaults.js';
import type { GameDefinition, StartBots } from './definition.js';
import type { IntentFields } from './intents.js';
import type { GivenOptions } from './options.js';
import type { AnyRules, Rules } from './rules.js';

/**
 * `defineGame` in less code, for rules that have `save` and no `players`. It does not check the
 * rules themselves. For a game with `bots`, also pass `withBots`.
 */
export function defineLeanGame<
  G extends GameName,
  S,
  Options extends v.ObjectEntries,
  Intents extends IntentFields,
>(
  rules: Rules<G, S, Options, Intents>,
  startBots?: StartBots,
): GameDefinition<G, GivenOptions<Options>> {
  if (!rules.save) throw new TypeError('"save" is needed.');
  return createGame(withDefaults(rules as unknown as AnyRules<G>), Match, startBots);
}
