// What a model from `defineGame` tells the runtime. A game's author writes none of it.
import type { Bots, BotTurn } from './bots.js';
import type { GameName, Intent, State } from './protocol.js';

export interface ModelHooks<G extends GameName> {
  /** Differs whenever a view would. */
  revision(): number;
  /** Names the options that change the score. */
  scoreKey(): string;
  /** The score of the game in progress, if it has one before its end. */
  score(): number | null;
  /** For a daily game, its day. */
  day(): string | null;
  /** The recording so far and the day, as plain JSON, to be kept beside a save. */
  origin(): object;
  /** Gives a restored model the `origin` that was kept beside its save. */
  restoreOrigin(origin: unknown): void;
  /** Called when the last view goes out of sight. */
  unwatched(continued?: boolean): void;
  /** The computer players to ask now, in order. */
  botTurns(): readonly BotTurn[];
  readonly bots?: Bots<G>;
  readonly moves: readonly string[];
  readonly online: OnlineHooks<G>;
  readonly storage?: StorageHooks;
}

/** `seat` gets `ms`, from the last move, to act first. */
export interface Grace {
  readonly seat: number;
  readonly ms: number;
}

/** What a room asks during a match: the game's `online` rules, with their defaults. */
export interface OnlineHooks<G extends GameName> {
  /** Those of `seats` that the game waits for. */
  waitingFor(seats: readonly number[]): readonly number[];
  legal(seat: number): Intent<G>[];
  nextRound(): Intent<G> | null;
  grace(move: Intent<G>): Grace | null;
  followUp(move: Intent<G>): Intent<G> | null;
  /** The reader must not change it. Undefined if the game has only its plain `view`. */
  sharedView(seat: number | null): State<G> | undefined;
}

/** The options of a stored game, as text: those that dealt it, and those of its last model. */
export interface OptionTexts {
  readonly dealtWith: string;
  readonly playedOn: string;
}

export interface UnfinishedGame extends OptionTexts {
  /** Differs once the game has moved on. */
  readonly progress: unknown;
  save(): object;
}

/** A small value that outlives games, such as the last set-up. */
export interface Memo {
  readonly key: string;
  /** Null while there is nothing to remember. */
  current(): unknown;
  /** Throws if the value is unreadable. The result applies it to the model. */
  open(value: unknown): () => void;
}

export interface StorageHooks {
  /** Whether a stored game changes the first state, which then has to wait for the store. */
  readonly resumesAtOnce: boolean;
  readonly memo?: Memo;
  /** False once the model has been played, and for one that came from a save. */
  isFresh(): boolean;
  /** Rises with each new or loaded game. Null while a failed rule has left the state in doubt. */
  gameNumber(): number | null;
  unfinished(): UnfinishedGame | null;
  canContinue(): boolean;
  accepts(stored: OptionTexts): boolean;
  /** Throws if the save is unreadable. The result takes the game up; null if it is finished. */
  open(save: unknown): (() => void) | null;
}
