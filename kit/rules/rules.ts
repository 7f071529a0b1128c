import type * as v from 'valibot';
import type { Bots, BotTurn } from '../../channels/bots.js';
import type {
  AnyGame,
  ErrorCode,
  Intent,
  Problem,
  Result,
  Seed,
  State,
} from '../../channels/protocol.js';
import type { Replay } from '../../channels/replay.js';
import type { IntentFields, IntentOf, ParsedIntent } from './intents.js';
import type { OnlineRules } from './online-rules.js';
import type { OptionsOf } from './options.js';
import type { Entrant, PlayerCount, playersSchema } from './players.js';
import type { Random } from './random.js';
import type { SaveRules } from './saves.js';

/**
 * Call it when an intent begins a new game, with the options that would make that game. It gives
 * the game's random numbers: from `seed`, or else from a fresh one. It also starts the recording,
 * so the new game must be the one that `setup` makes of these options and numbers.
 */
export type BeginGame = <Options extends { readonly seed?: Seed | null }>(
  options: Options,
) => Random;

/** A game, as functions over its state `S`: plain data, which they change in place. */
export interface GameFunctions<S, Options, Parsed, Move, View, End, Refusal, Read = S> {
  /** The state of a new game. It may throw `badOption`. */
  setup(options: Options, random: Random): S;
  /**
   * Changes the state, and gives nothing; or false, if no view would differ. To refuse the intent,
   * it changes nothing and gives `{ code, message }`. If it throws, the kit undoes the change.
   */
  apply(state: S, intent: Parsed, begin: BeginGame): void | boolean | Refusal;
  /** All that this seat may see; null is the public. It shares no mutable object with the state. */
  view(state: Read, seat: number | null): View;
  /** Null until the game is won or lost. The kit adds `game`. */
  result(state: Read): End | null;
  /** The moves that a seat could send now. The model then has `legal(seat)`. */
  legal?(state: Read, seat: number): readonly Move[];
  /**
   * Shuffles, in place, all that this seat cannot see: its `view` and `legal` stay the same. With
   * it, the kit's bot can search a game with secrets, and `checkGame` can look for leaks.
   */
  redeal?(state: S, seat: number, random: Random): void;
  /** How well a seat stands, for the kit's bot; more is better. By default it finds the scores. */
  evaluate?(state: Read, seat: number): number;
}

/** The rest of a game's rules. The kit has a default for each member. */
export interface GameSettings<
  G extends AnyGame,
  S,
  Options extends v.ObjectEntries,
  Intents extends IntentFields,
> {
  /** The intents that a seat may send for itself. With `players`, all that have a `seat`. */
  readonly moves?: readonly (keyof Intents & string)[];
  /** The seats that get a state of their own. With `players`, those of the people. */
  seats?(state: S): readonly number[];
  /** Without it, a game is saved as its recording, and a save is checked by playing it. */
  readonly save?: SaveRules<S>;
  /** Names the options that change the score, so that their scores are kept apart. */
  scoreKey?(state: S): string;
  /** The score of a game in progress, or null. With it, a best counts before the game ends. */
  score?(state: S): number | null;
  /**
   * The last view has gone out of sight; or, with `continued`, a stored game has been taken up.
   * Gives whether a view would differ.
   */
  unwatched?(state: S, continued: boolean): boolean;

  /** For a game in which time passes. */
  readonly clock?: {
    /** Gives false if no view would differ. */
    advance(state: S, ms: number): void | boolean;
    /** When time next matters; null while only an intent can change anything. */
    wakeInMs(state: S): number | null;
  };

  readonly bots?: {
    readonly create: Bots<G>;
    /**
     * The computer players to ask now, in order. The first that has a move makes it. With
     * `players`, by default those that have a `legal` move.
     */
    turns?(state: S): readonly BotTurn[];
  };

  /** For a room on the server. */
  readonly online?: OnlineRules<G, S, Options>;

  /** Every game records itself. Most need none of this. */
  readonly replay?: ReplayRules<S, OptionsOf<Options>, IntentOf<Intents>>;

  /** With `players`, or with no `save`, an unfinished game by default goes on after a reload. */
  readonly storage?: StorageRules<S, OptionsOf<Options>>;
}

/** What a game is called, and what it takes. */
export interface GameInputs<Name, Options, Intents, Count> {
  /** Lower-case words joined by hyphens. It begins the names of the game's events. */
  readonly name: Name;
  /** How many can play. The game then takes the option `players`, a list of `{ name, bot? }`. */
  readonly players?: Count;
  /** A schema for each option. Every game also takes `seed` and `daily`. */
  readonly options?: Options;
  /** For each type of intent, a schema for each field. Every game also takes `save` and `load`. */
  readonly intents: Intents;
}

/** A game's options, and `players` if it says how many can play. */
export type WithPlayers<Options extends v.ObjectEntries, Count> = Count extends PlayerCount
  ? { players: v.OptionalSchema<ReturnType<typeof playersSchema>, Entrant[]> } & Options
  : Options;

/** The rules of a game whose types are in `Games`. */
export interface Rules<
  G extends AnyGame,
  S,
  Options extends v.ObjectEntries,
  Intents extends IntentFields,
  Count extends PlayerCount | undefined = undefined,
>
  extends
    GameInputs<G, Options, Intents, Count>,
    GameFunctions<
      S,
      OptionsOf<WithPlayers<Options, Count>>,
      IntentOf<Intents>,
      Intent<G>,
      State<G>,
      Result<G> | Omit<Result<G>, 'game'>,
      Problem<ErrorCode<G>>
    >,
    GameSettings<G, S, NoInfer<WithPlayers<Options, Count>>, NoInfer<Intents>> {}

/** Rules as the kit handles them, with their state, options and intents unknown. */
export type AnyRules<G extends AnyGame> = Omit<
  Rules<G, unknown, v.ObjectEntries, IntentFields>,
  'players'
> & { readonly players?: PlayerCount };

type Online<G extends AnyGame> = OnlineRules<G, unknown, v.ObjectEntries>;

/** The same with the kit's defaults, as a match plays by them. */
export interface CompleteRules<G extends AnyGame> extends AnyRules<G> {
  readonly options: v.ObjectEntries;
  readonly moves: readonly string[];
  readonly online: Online<G> & Required<Pick<Online<G>, 'minSeats' | 'maxSeats' | 'hostOptions'>>;
  /** Throws a `GameError` that names the field at fault. */
  parseIntent(intent: unknown): ParsedIntent;
}

export interface ReplayRules<S, Options, Intent> {
  /** For a game that `setup` leaves on a title screen: the intents that lead to one just begun. */
  opening?(begun: S): readonly Intent[];
  /** For a title screen on which the clock runs: a replay that spends time there is refused. */
  isOnTitle?(state: S): boolean;
  /** Whether an intent, not yet applied, would make no difference to the game. It is left out. */
  omits?(state: S, intent: Intent): boolean;
  /** Whether these options hold a secret of the page. Such a game has no replay. */
  isSecret?(options: Options): boolean;
  /** Whether the game takes the intent `race { replay }`: a run against that replay's ghost. */
  readonly race?: boolean;
  /**
   * One for each change of the rules that would play an older replay differently. The first turns
   * a replay of version 1 of the rules into one of version 2, and so on.
   */
  readonly migrations?: readonly ((replay: Replay) => Replay)[];
}

export interface StorageRules<S, Options> {
  /** Whether there is a game in progress that a player would want back. */
  isUnfinished(state: S): boolean;
  /**
   * The state of a new model that has found a stored game. Without it, the stored game waits for
   * the intent `continue`.
   */
  takeUp?(stored: S, fresh: S, options: Options): S;
  /** A stored game goes only to a model whose options give the same text. By default, their JSON. */
  describe?(options: Options): string;
  /** That text for the options that began this game, where they may not be the model's. */
  describeGame?(state: S): string;
  /** Whether a model with these options takes any stored game. */
  takesAny?(options: Options): boolean;
  /** A number that changes whenever the game moves on. By default, whole saves are compared. */
  progress?(state: S): number;
  /** A small value that outlives games, such as the last set-up. */
  readonly preferences?: {
    key(options: Options): string;
    /** Plain JSON, or null while there is nothing to remember. */
    write(state: S, options: Options): unknown;
    /** Checks a stored value, usually with `parseSave`. The result applies it to a new model. */
    open(value: unknown, options: Options): (fresh: S) => void;
  };
}
