import type { BotTurn, Bots } from '../../channels/bots.js';
import type { Model } from '../../channels/model.js';
import type {
  AnyGame,
  Game,
  GameName,
  Intent,
  Outcome,
  Result,
  Status,
} from '../../channels/protocol.js';
import type { Replay } from '../../channels/replay.js';
import type { Match } from '../match/match.js';
import type { Move } from '../match/receipts.js';
import type { ModelOptions } from './options.js';
import type { CompleteRules } from './rules.js';

/** Makes a bot's move in its turn, if it `isWanted` still. */
export type PlayForBot<G extends AnyGame> = (
  move: Move,
  isWanted: () => boolean,
  done: (outcome: Outcome<G>) => void,
) => void;

/** What bots follow of an engine. */
export interface BotsGame<G extends AnyGame> {
  readonly model: DefinedModel<G>;
  readonly version: number;
}

/** Gives a host on a page its driver of bots. `own` makes the page's own computer players. */
export type StartBots = <G extends AnyGame>(
  game: BotsGame<G>,
  channel: EventTarget,
  own: Bots<G> | undefined,
  play: PlayForBot<G>,
) => { drive(turns: readonly BotTurn[]): void; status(): Pick<Status, 'simplerBot'> };

/** What `defineGame` gives, and what a model element, `bridge` and the server take. */
export interface GameDefinition<G extends AnyGame = GameName, Options = object> {
  readonly name: G;
  /** The types of intent that a seat may send for itself. */
  readonly moves: readonly string[];
  /** The game's own computer players, for `connect`. */
  readonly bots?: Bots<G>;
  /** The rules, with the kit's defaults filled in. */
  readonly rules: CompleteRules<G>;
  /** A new model. Throws on a bad option, naming it. */
  create(this: void, options?: Options): DefinedModel<G>;
  /**
   * A model that goes on from a save. Throws an error that names the cause. With the `history`
   * that was kept beside the save, the game still has its replay.
   */
  restore(this: void, save: string | object, history?: unknown): DefinedModel<G>;
}

/** A definition of any game. */
export interface AnyDefinition {
  readonly name: string;
  readonly moves: readonly string[];
  readonly rules: object;
  create(this: void, options?: never): object;
}

/** A model that `defineGame` made. */
export interface DefinedModel<G extends AnyGame = Game> extends Model<G> {
  readonly rules: CompleteRules<G>;
  /** Those that made the model. Null for one that came from a save. */
  readonly options: ModelOptions | null;
  /** Only a game that can have computer players brings their driver along. */
  readonly startBots?: StartBots;
  /** `send` for a replay, which a refusal ends. It spares a copy of the state at each step. */
  sendRecorded(intent: Intent<G>): Outcome<G>;
  result(): Result<G> | null;
  seats(): readonly number[];
  replay(): Replay<G> | null;
  /** The moves that a seat could send now; none if the rules have no `legal`. */
  legal(seat: number): Intent<G>[];
  /** The computer players to ask now, in order. */
  botTurns(): readonly BotTurn[];
  /** Names the options that change the score. */
  scoreKey(): string;
  /** Rises whenever a view would differ. */
  revision(): number;
  /** The game in hand, with all its secrets. A new or loaded game is another object. */
  match(): Match<G>;
  /** The stored game that waits for the intent `continue`. */
  stored(): Match<G> | null;
  /** True until an intent changes the game; false for a model that came from a save. */
  isFresh(): boolean;
  /** Checks a save, and gives its game. Throws an error that names the cause. */
  open(save: unknown, history?: unknown): Match<G>;
  /** Goes on with a stored game, or keeps it for `continue`, as the rules' `storage` says. */
  takeUp(stored: Match<G>): void;
  /** Changes the state by other means than an intent. The game then has no replay. */
  edit(change: (state: unknown) => void): void;
  /** The last view has gone out of sight; or, with `continued`, a stored game is taken up. */
  unwatched(continued?: boolean): void;
  /** Moves a daily game that has not begun on to today. */
  moveToToday(): void;
  /** Makes a change wholly or, if it throws, not at all. */
  atomically<T>(change: () => T): T;
}

/** A model that was written by hand has only the members of `Model`. */
export const asDefined = <G extends AnyGame>(model: Model<G>) =>
  'atomically' in model ? (model as DefinedModel<G>) : undefined;
