import type { RoomPhase } from '../../../channels/room.js';
import type { Player } from './player.js';

/** A room as its owner may see it: who is there, and nothing of the match. */
export interface RoomSummary {
  readonly code: string;
  readonly game: string;
  readonly phase: RoomPhase;
  readonly usedAt: number;
  /** Its people, seated or waiting for a seat. */
  readonly players: readonly Player[];
  readonly bots: number;
}

/** What the owner can do to rooms, whichever process runs them. */
export interface RoomAdmin {
  /** The most recently used first. */
  list(): Promise<RoomSummary[]>;
  /** Those in which anything is kept of the player, with the player among their `players`. */
  roomsOf(playerId: string): Promise<RoomSummary[]>;
  /** Gives whether there was such a room. */
  close(code: string): Promise<boolean>;
  /** Removes the player from every room. */
  evict(playerId: string): Promise<void>;
  /** Also leaves their name, id and browser in no entry of any room's log. */
  erase(playerId: string): Promise<void>;
}
