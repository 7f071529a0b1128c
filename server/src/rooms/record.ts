// What is stored of a room. A room's log is a snapshot, and the steps since.
import type { RoomBotLevel } from '../../../channels/room.js';
import type { Step } from '../../../kit/match/move-log.js';
import type { Receipt } from '../../../kit/match/receipts.js';

/** Rises when a snapshot's shape changes. Older ones must go on opening. */
export const LOG_FORMAT = 1;

export interface Member {
  readonly id: number;
  readonly name: string;
  readonly bot: RoomBotLevel | null;
  /** Null for a bot, and for a person who has left a seat in a match. */
  tokenHash: string | null;
}

/** A room, but for its match and for who is connected. */
export interface RoomRecord {
  readonly game: string;
  nextId: number;
  host: number | null;
  seats: Member[];
  latecomers: Member[];
  /** The ids of those who are ready for the next round, or for a rematch. */
  ready: number[];
  options: Readonly<Record<string, unknown>>;
  turnSeconds: number;
  matches: number;
}

export interface StoredMatch {
  readonly save: object;
  /** What the match's replay will be made from. */
  readonly origin: unknown;
  /** The room's version at the deal. */
  readonly dealtAt?: number;
  /** By seat, so that a move which is sent again after a crash still counts once. */
  readonly receipts?: Readonly<Record<number, Receipt>>;
}

export interface Snapshot {
  readonly format: number;
  readonly version: number;
  readonly record: RoomRecord;
  readonly match: StoredMatch | null;
}

export interface Steps {
  readonly version: number;
  readonly steps: readonly Step[];
  /** Those that these steps changed. */
  readonly receipts?: StoredMatch['receipts'];
  /** The record's, from here on. Left out while nobody is ready. */
  readonly ready?: number[];
}

export type LogEntry = Snapshot | Steps;

export interface RoomLog {
  /** That of the last entry. */
  readonly seq: number;
  readonly snapshot: Snapshot;
  readonly since: readonly Steps[];
}
