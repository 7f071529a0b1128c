// What `<arcade-leaderboard>` and the server say to each other, as JSON over HTTP.
import type { ReplayErrorCode } from './replay.js';

/** A day and a week are in UTC, and a week begins on Monday. */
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

export interface LeaderboardRow {
  readonly id: string;
  /** Equal scores share a rank. */
  readonly rank: number;
  readonly name: string;
  readonly score: number;
}

export interface LeaderboardPage {
  /** All of the game's boards. */
  readonly boards: readonly Board[];
  /** The id of this one. */
  readonly board: string;
  readonly period: Period;
  /** The best, and among equals the earliest, first. */
  readonly rows: readonly LeaderboardRow[];
  /** The best of the entries that the request named, if one is in this period. */
  readonly own: LeaderboardRow | null;
}

/** The answer to a replay. The rank is for all time. */
export interface Receipt extends LeaderboardRow {
  readonly board: string;
  /** False if the run was on the board already. The name is then the first sender's. */
  readonly isNew: boolean;
}

export type LeaderboardErrorCode =
  | ReplayErrorCode
  | 'bad-request'
  | 'bad-name'
  /** The owner has no board for this game with these options. */
  | 'not-ranked'
  /** A daily run, sent on another day. */
  | 'wrong-day'
  /** A daily run's replay, asked for on its day by someone who has not played. */
  | 'not-yet'
  /** The owner has removed this run. */
  | 'removed'
  | 'no-such-entry'
  | 'not-allowed'
  | 'over-limit'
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
