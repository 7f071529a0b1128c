// What the server tells the admin page, as JSON.
import type { Board, LeaderboardRow } from '../../../channels/leaderboard.js';
import type { RoomPhase } from '../../../channels/room.js';

export interface PlayerAnswer {
  readonly id: string;
  readonly name: string;
  readonly signed: boolean;
  readonly banned?: boolean;
  /** When they last sent a score. */
  readonly seenAt?: number;
}

export interface RoomAnswer {
  readonly code: string;
  readonly game: string;
  readonly phase: RoomPhase;
  readonly players: readonly PlayerAnswer[];
  readonly bots: number;
}

export interface BoardAnswer extends Board {
  readonly game: string;
}

export interface RowAnswer extends LeaderboardRow {
  readonly player: string;
}
