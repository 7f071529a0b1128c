import type { GameName, Intent, Seed, State } from './protocol.js';

export type BotLevel = 'easy' | 'normal' | 'hard';

/** A computer player: a function from a view to an intent, or to null for nothing to do. */
export interface Bot<G extends GameName> {
  (view: State<G>): Intent<G> | null;
  /** The same answer in steps of a millisecond or so, between which the page can paint. */
  readonly think?: (view: State<G>) => Iterator<void, Intent<G> | null>;
}

/** Makes a game's computer players, as `createUnoBot` does. */
export type Bots<G extends GameName> = (
  level: 'easy' | 'normal' | 'hard',
  options: { seed: Seed },
) => Bot<G>;

/** A computer player that may take its time, such as one that asks a Worker. */
export type AsyncBot<G extends GameName> = (
  view: State<G>,
) => Intent<G> | null | PromiseLike<Intent<G> | null>;

/** Makes a page's own computer players. Where it gives nothing, the game's own bot plays. */
export type BotFactory<G extends GameName> = (
  level: BotLevel,
  options: { seed: Seed; seat: number; name: string },
) => AsyncBot<G> | null | undefined | void;

/** A computer player's chance to move. */
export interface BotTurn {
  readonly seat: number;
  readonly name: string;
  readonly level: BotLevel;
  readonly seed: Seed;
  /** The least time before the move is made, so that people can follow the game. */
  readonly delayMs: number;
  /** Whether the game goes on without this move, as it does without a catch in Uno. */
  readonly optional?: boolean;
}
