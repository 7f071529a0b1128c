// What is stored of a room. A room's log is a snapshot, and the steps since.
import { defaultLook, type Look } from '../../../channels/looks.js';
import type { RoomBotLevel } from '../../../channels/room.js';
import type { Step } from '../../../kit/match/move-log.js';
import type { Receipt } from '../../../kit/match/receipts.js';
import { guestId, type Player } from '../players/player.js';

/** Rises when a snapshot's shape changes. Older ones must go on opening. */
export const LOG_FORMAT = 1;

export interface Member {
  readonly id: number;
  name: string;
  readonly bot: RoomBotLevel | null;
  /** Null for a bot, and for a person who has left a seat in a match. */
  tokenHash: string | null;
  look: Look;
  /** Null for a bot, and for someone who has been erased. */
  player: Player | null;
  /** The hash of the browser's key, a signed player's too. */
  browser?: string;
  /** The hash of the tab that joined, which may not have got its token. */
  firstTab?: string;
  /** Whom the match on the table calls this seat, if that is no longer the member. */
  dealtAs?: { readonly name: string; readonly player: Player | null };
}

/** What a removed player is known by. */
export interface Bar {
  readonly id: string;
  readonly browser?: string;
  /** The id that a guest of that name would have without a key. */
  readonly namesake?: string;
}

/** A room, but for its match and for who is connected. */
export interface RoomRecord {
  readonly game: string;
  nextId: number;
  host: number | null;
  /** Who is host whenever they are there: the creator, or whom the creator has chosen. */
  owner: number | null;
  /** While the room is locked, the hashes of the tabs that were watching, and may come back. */
  lock: readonly string[] | null;
  barred: Bar[];
  seats: Member[];
  latecomers: Member[];
  /** The ids of those who are ready for the next round, or for a rematch. */
  ready: number[];
  options: Readonly<Record<string, unknown>>;
  turnSeconds: number;
  matches: number;
  /** The last match whose result has been handed to `onResult`. */
  reported: number;
}

/** Fills in what the first release did not store. Its people belong to the player of their name. */
export function completeRecord(record: RoomRecord, isOver: boolean): RoomRecord {
  if (record.owner !== undefined) return record;
  const complete = (member: Member, place: number): Member => {
    const { name, bot } = member;
    const player = { id: guestId(null, name), name, picture: null, signed: false, browser: null };
    return { ...member, look: defaultLook(place), player: bot ? null : player };
  };
  const { seats, latecomers, host, matches } = record;
  return {
    ...record,
    owner: host,
    lock: null,
    barred: [],
    seats: seats.map(complete),
    latecomers: latecomers.map((member, place) => complete(member, seats.length + place)),
    reported: isOver ? matches : matches - 1,
  };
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

/** `unreported` ends an entry whose match is over, and has yet to be handed to `onResult`. */
export type LogEntry = (Snapshot | Steps) & { readonly unreported?: true };

export interface RoomLog {
  /** That of the last entry. */
  readonly seq: number;
  readonly snapshot: Snapshot;
  readonly since: readonly Steps[];
}
