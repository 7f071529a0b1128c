import type { AnyGame, GameName, Problem, Result } from './protocol.js';

/** The game time that passes, in milliseconds, and then the place in `intents` of what is done. */
export type ReplayStep = readonly [ms: number, intent?: number];

/** A whole game, as plain JSON: all that is needed to play it through again. */
export interface Replay<G extends AnyGame = GameName> {
  readonly format: 'arcade-elements-replay';
  /** The version of this format. */
  readonly version: number;
  readonly game: G;
  /** The version of the game's rules. */
  readonly rules: number;
  readonly options: { readonly seed: string; readonly [option: string]: unknown };
  /** Whether the seed was drawn for this game alone, so that it gives no later game away. */
  readonly freshSeed: boolean;
  /** Each different intent, once. */
  readonly intents: readonly { readonly type: string; readonly [field: string]: unknown }[];
  readonly steps: readonly ReplayStep[];
}

/** Each is far above what a real game comes to. A game that passes one has no replay. */
export const REPLAY_LIMITS = {
  /** Of the JSON text. */
  characters: 16_000_000,
  steps: 500_000,
  /** Game time, in which pauses and thinking do not count. */
  hours: 6,
} as const;

export type ReplayErrorCode =
  | 'replay-unreadable'
  | 'replay-too-large'
  | 'replay-too-new'
  | 'replay-unknown-game'
  /** It has an option or a move that the rules refuse. */
  | 'replay-illegal'
  /** It ends before the game does. */
  | 'replay-unfinished'
  | 'internal-error';

/** What `verify` gives. */
export type Verdict<G extends AnyGame = GameName> =
  | {
      readonly ok: true;
      readonly game: G;
      readonly options: Replay['options'];
      readonly result: Result<G>;
    }
  | { readonly ok: false; readonly error: Problem<ReplayErrorCode> };

/** The detail of `game-over`. */
export type GameOver<G extends AnyGame = GameName> = Result<G> & { readonly replay?: Replay<G> };
