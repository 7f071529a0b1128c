import type * as v from 'valibot';
import type { GameName, Problem, TypedName } from '../../channels/protocol.js';
import { withDefaultBot } from '../match/default-bot.js';
import { FullMatch } from '../match/full-match.js';
import { createGame } from '../match/model.js';
import { checkPrediction } from './check-prediction.js';
import { checkRules } from './check-rules.js';
import { withDefaults } from './defaults.js';
import type { GameDefinition } from './definition.js';
import type { IntentFields, IntentOf } from './intents.js';
import type { GivenOptions, OptionsOf } from './options.js';
import { withPlayers, withStorage } from './full-defaults.js';
import type { PlayerCount } from './players.js';
import type { GameInputs, GameSettings, GameFunctions, Rules, WithPlayers } from './rules.js';

type NoOptions = Record<never, never>;

/** A game's name, with the types that its rules give. */
type Inferred<
  Name extends string,
  Intents extends IntentFields,
  View extends object,
  End extends { readonly score: number },
  Code extends string,
> = TypedName<
  Name,
  {
    intent: IntentOf<Intents> | { readonly type: 'start' };
    state: View & { readonly seat?: number | null; readonly paused?: boolean };
    result: End & { readonly game: Name };
    errorCode: Code;
  }
>;

/** Makes a game from its rules: models that check their input, save, restore and run anywhere. */
export function defineGame<
  G extends GameName,
  S,
  Options extends v.ObjectEntries = NoOptions,
  Intents extends IntentFields = IntentFields,
  Count extends PlayerCount | undefined = undefined,
>(
  rules: Rules<G, S, Options, Intents, Count>,
): GameDefinition<G, GivenOptions<WithPlayers<Options, Count>>>;
/** Makes a game from its rules, and takes its types from them: `State<typeof game.name>`. */
export function defineGame<
  const Name extends string,
  S,
  Intents extends IntentFields,
  View extends object,
  End extends { readonly score: number },
  Code extends string = never,
  Options extends v.ObjectEntries = NoOptions,
  Count extends PlayerCount | undefined = undefined,
>(
  rules: GameInputs<Name, Options, Intents, Count> &
    GameFunctions<
      S,
      OptionsOf<WithPlayers<Options, Count>>,
      IntentOf<Intents>,
      NoInfer<IntentOf<Intents>>,
      View,
      End,
      Problem<Code>,
      // A function that reads a part of the state must not narrow its type.
      NoInfer<S>
    > &
    NoInfer<
      GameSettings<
        Inferred<Name, Intents, View, End, Code>,
        S,
        WithPlayers<Options, Count>,
        Intents
      >
    >,
): GameDefinition<
  Inferred<Name, Intents, View, End, Code>,
  GivenOptions<WithPlayers<Options, Count>>
>;
export function defineGame(given: object): unknown {
  const rules = withDefaults(withStorage(withPlayers(checkRules(given))));
  const game = createGame(rules, FullMatch, withDefaultBot);
  checkPrediction(game);
  return game;
}
