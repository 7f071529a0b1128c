import type { GameName, Intent, Result, Seed, State } from './protocol.js';

/** A computer player: a function from a view to an intent, or to null for nothing to do. */
export interface Bot<G extends GameName> {
  (view: State<G>): Intent<G> | null;
  /**
   * The same answer, worked out in short steps.
   * @internal
   */
  readonly think?: (view: State<G>) => Thinking<G>;
}

/** Makes a game's computer players, as `createUnoBot` does. */
export type Bots<G extends GameName> = (
  level: 'easy' | 'normal' | 'hard',
  options: { seed: Seed },
) => Bot<G>;

/** Each step takes well under a millisecond or two; the last gives the answer. */
export type Thinking<G extends GameName> = Iterator<void, Intent<G> | null>;

export interface BotTurn<G extends GameName> {
  /** The least time before the move is made, so that people can follow the game. */
  readonly delayMs: number;
  readonly thinking: Thinking<G>;
}

/**
 * Work on a store, to be run with `yield*`. A generator and not a promise, so that with
 * `localStorage` it is done at once, and with an asynchronous store as soon as it can be.
 */
export type Errand<T = void> = Generator<unknown, T, unknown>;

/** One game's JSON values in a store. */
export interface Shelf {
  /** Null if there is no value, or if it is not JSON or `parse` throws: that one is unreadable. */
  read<T>(key: string, parse: (value: unknown) => T): Errand<T | null>;
  /** If the last read of this key found it unreadable, that value is set aside first. */
  write(key: string, value: unknown): Errand;
}

/** For a game whose unfinished match outlives the page. Errands run one at a time, in order. */
export interface MatchKeeping {
  canContinue(): boolean;
  /** Runs before a model's first intent on a store: takes up a stored match. Writes nothing. */
  recall(shelf: Shelf): Errand;
  /** Runs after each change, once a person has played. */
  keep(shelf: Shelf): Errand;
}

/** What the kit's own models tell `connect`. It is no part of the public contract. */
export interface Hosting<G extends GameName> {
  /** Differs whenever a view would. */
  revision(): number;
  /** Null until the game is won or lost. */
  result(): Result<G> | null;
  /** Names the options that change the score. */
  scoreKey(): string;
  /** Called when the last view goes out of sight. */
  unwatched(): void;
  /** The seats that get a state of their own. */
  readonly seats?: () => readonly number[];
  /** Asked after each change; null when no bot has anything to think about. */
  readonly botTurn?: (bots: Bots<G>) => BotTurn<G> | null;
  readonly match?: MatchKeeping;
}
