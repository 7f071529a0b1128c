import type { Limits } from '../config.js';
import type { Audience } from './audience.js';
import type { Member } from './record.js';
import { refusal } from './refusals.js';
import { parseName, peopleOf } from './roster.js';
import type { StoredRoom } from './stored-room.js';

/** Someone who wants in. It may cross Redis, so it holds no token. */
export interface Arrival {
  readonly tab: string;
  readonly tokenHash?: string;
  readonly name?: unknown;
  /** The client lost its socket, and comes back by itself. */
  readonly returning?: boolean;
}

/** Throws unless there is a place. Gives the member whose token it is, if there is a token. */
export function checkArrival(
  room: StoredRoom,
  audience: Audience,
  limits: Limits,
  { tab, tokenHash, name, returning }: Arrival,
): Member | undefined {
  const { record } = room;
  if (tokenHash) {
    const member = peopleOf(record).find((person) => person.tokenHash === tokenHash);
    if (!member) throw refusal('bad-token', 'That token has no place in this room.');
    // A phone that wakes must not take the seat back from the tab that is being played on.
    if (returning && (audience.of(member.id)?.tab ?? tab) !== tab) {
      throw refusal('taken-over', 'The seat is in use elsewhere.');
    }
    return member;
  }
  if (name != null) {
    parseName(record, name);
    if (room.phase === 'lobby' && record.seats.length < room.game.rules.online.maxSeats) return;
  }
  const nameless = audience.connections.filter((other) => other.id === null && other.tab !== tab);
  if (nameless.length + record.latecomers.length >= limits.spectators) {
    throw refusal('too-many-spectators', `A room has at most ${limits.spectators} spectators.`);
  }
}
