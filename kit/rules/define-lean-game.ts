import type * as v from 'valibot';
import type { GameName } from '../../channels/protocol.js';
import { Match } from '../match/match.js';
import { createModel } from '../match/model.js';
import { loadMatch } from '../match/snapshot.js';
import { withDefaults } from './defaults.js';
import type { CompleteRules, GameDefinition } from './definition.js';
import type { IntentFields } from './intents.js';
import { parseModelOptions, type GivenOptions } from './options.js';
import type { AnyRules, Rules } from './rules.js';
import { readEnvelope } from './saves.js';

/**
 * `defineGame` in less code, for rules that have `save` and no `players`. It does not check the
 * rules themselves. For a game with `bots`, pass `withBots` as `extend`.
 */
export function defineLeanGame<
  G extends GameName,
  S,
  Options extends v.ObjectEntries,
  Intents extends IntentFields,
>(
  given: Rules<G, S, Options, Intents>,
  extend = (rules: CompleteRules<G>) => rules,
): GameDefinition<G, GivenOptions<Options>> {
  const rules = extend(withDefaults(given as unknown as AnyRules<G>));
  if (!rules.save && rules.matchOf === loadMatch) throw new TypeError('"save" is needed.');
  const open = (save: unknown, origin?: unknown) =>
    rules.matchOf(game, readEnvelope(save, [rules.name]), origin);
  const game: GameDefinition<G> = {
    name: rules.name,
    moves: rules.moves,
    bots: rules.bots?.create,
    rules,
    create(chosen) {
      const options = parseModelOptions(rules.options, chosen);
      return createModel(rules, Match.setUp(rules, options), options, open);
    },
    restore: (save, origin) => createModel(rules, open(save, origin), null, open),
  };
  return game;
}
