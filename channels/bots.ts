import type { BotLevel } from './common.js';
import type { AnyGame, Intent, Seed, State } from './protocol.js';

export type { BotLevel };

export const BOT_LEVELS: readonly BotLevel[] = ['easy', 'normal', 'hard'];

/** A bot's move, or null for nothing to do. */
export type BotAnswer<G extends AnyGame> = Intent<G> | null;

/** A bot's thinking, in steps of a millisecond or so. One that yields a promise is waited for. */
export type BotSteps<G extends AnyGame> = Iterator<void | Promise<unknown>, BotAnswer<G>>;

/** A computer player: a function from a view to its move. */
export interface Bot<G extends AnyGame, Answer = BotAnswer<G>> {
  (view: State<G>): Answer;
  /** The same answer in steps, between which the page can paint. */
  readonly think?: (view: State<G>) => BotSteps<G>;
}

/** One that may take its time, such as one that asks a Worker. */
export type AsyncBot<G extends AnyGame> = Bot<G, BotAnswer<G> | PromiseLike<BotAnswer<G>>>;

/** Makes computer players, as `createUnoBot` does. Where a page's gives none, the game's own plays. */
export type Bots<G extends AnyGame> = (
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
  /** Whether the game goes on without this move, as it does without one made out of turn. */
  readonly optional?: boolean;
}
