// What `<arcade-leaderboard>` and the server say to each other, as JSON over HTTP.
import type { ReplayErrorCode } from './replay.js';

/** A week begins on Monday. A daily board goes by its games' dates, and any other by UTC. */
export const PERIODS = ['day', 'week', 'all'] as const;

export type Period = (typeof PERIODS)[number];

/** The most entries that a page may name as its player's own. */
export const MAX_OWN_ENTRIES = 20;

/** A game with options that the server's owner ranks. */
export interface Board {
  readonly id: string;
  readonly options: Readonly<Record<string, unknown>>;
  /** The owner's name for it. */
  readonly title?: string;
}

/** A player's best in a period. */
export interface LeaderboardRow {
  /** That of the entry. */
  readonly id: string;
  /** Equal scores share a rank. */
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  /** The host site vouches for the name. */
  readonly signed?: true;
  readonly picture?: string;
}

export interface LeaderboardPage {
  /** All of the game's boards. */
  readonly boards: readonly Board[];
  /** The id of this one. */
  readonly board: string;
  readonly period: Period;
  /** The best, and among equals the earliest, first. */
  readonly rows: readonly LeaderboardRow[];
  /** The row of the player who asks, or else of the one who sent the entries that are named. */
  readonly own: LeaderboardRow | null;
  /** The server takes no guests' scores. */
  readonly signedOnly?: true;
}

/** The answer to a replay: its id and score, and the rank of its player's row. */
export interface Receipt extends LeaderboardRow {
  readonly board: string;
  /** That of the rank: the run's day on a daily board, and else all time. */
  readonly period: 'day' | 'all';
  /** The score in the player's row. */
  readonly best: number;
  /** False if the run was on the board already. */
  readonly isNew: boolean;
  /** False for a copy of someone else's run. All the rest is then about the original. */
  readonly isOwn: boolean;
}

export type LeaderboardErrorCode =
  | ReplayErrorCode
  | 'bad-request'
  | 'bad-name'
  | 'bad-identity'
  | 'identity-expired'
  | 'identity-required'
  | 'banned'
  /** The owner has no board for this game with these options. */
  | 'not-ranked'
  /** A daily run, whose day is today nowhere on Earth. */
  | 'wrong-day'
  /** A daily run's replay, asked for on its day by someone who has not played. */
  | 'not-yet'
  /** The owner has removed this run. */
  | 'removed'
  | 'no-such-entry'
  | 'not-allowed'
  | 'over-limit'
  /** Something on the way, such as a proxy, has refused the request in words of its own. */
  | 'turned-back'
  | 'unavailable';

export class LeaderboardError extends Error {
  override name = 'LeaderboardError';

  constructor(
    readonly code: LeaderboardErrorCode,
    message: string,
  ) {
    super(message);
  }
}
