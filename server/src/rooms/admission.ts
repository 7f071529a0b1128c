// Who may come into a room, and as whom.
import type { Look } from '../../../channels/looks.js';
import type { Limits } from '../config.js';
import { guestId, type Player } from '../players/player.js';
import type { Audience } from './audience.js';
import type { Member, RoomRecord } from './record.js';
import { refusal } from './refusals.js';
import { addPerson, checkNameFree, isSameName, peopleOf, type Applicant } from './roster.js';
import { hashToken } from './secrets.js';
import type { StoredRoom } from './stored-room.js';
import { fillSeats, openSeat } from './succession.js';

const MOST_BARRED = 200;

/** Someone who wants in. It may cross Redis, so it holds no token and no key. */
export interface Arrival {
  readonly tab: string;
  readonly tokenHash?: string;
  /** Who they are. Someone who watches, or has a token, is only known if they are signed. */
  readonly player?: Player;
  readonly browser?: string;
  readonly look?: Look;
  readonly watch?: boolean;
  /** The one that the client can show. */
  readonly game?: string;
  /** The client lost its socket, and comes back by itself. */
  readonly returning?: boolean;
  /** Whether the client answers the room's pings. */
  readonly heartbeat?: boolean;
}

export function bar(record: RoomRecord, { player, browser, name }: Member) {
  if (!player) return;
  const namesake = player.signed ? undefined : guestId(null, name);
  record.barred = [...record.barred, { id: player.id, browser, namesake }].slice(-MOST_BARRED);
}

/** A browser that someone in the room still uses is a family's, and not the removed player's alone. */
function isBarred(record: RoomRecord, { player, browser }: Arrival) {
  const isShared = peopleOf(record).some((person) => person.browser === browser);
  return record.barred.some((barred) => {
    if (player?.id === barred.id) return true;
    if (player?.signed) return false;
    if (browser && barred.browser) return browser === barred.browser && !isShared;
    return !!player && barred.namesake === guestId(null, player.name);
  });
}

function holderOfToken(record: RoomRecord, { tokenHash, player }: Arrival) {
  const people = peopleOf(record);
  const holder = people.find((person) => person.tokenHash === tokenHash);
  // The tab's token may be that of whoever was signed in before, or another device may have a newer.
  const isAnothers = !!player && holder?.player?.signed && holder.player.id !== player.id;
  const member =
    holder && !isAnothers
      ? holder
      : people.find((person) => player && person.player?.id === player.id);
  if (!member) throw refusal('bad-token', 'That token has no place in this room.');
  return member;
}

/** A name alone proves nothing, and a guest's key takes no seat from a tab that is playing. */
function knownAgain(record: RoomRecord, audience: Audience, player: Player, tab: string) {
  return peopleOf(record).find((person) => {
    if (person.firstTab === hashToken(tab) && isSameName(person.name, player.name)) return true;
    if (person.player?.id !== player.id) return false;
    return player.signed || (!!player.browser && !audience.of(person.id));
  });
}

/** Throws unless there is a place. Gives the member who is coming back, if it is one. */
export function checkArrival(
  room: StoredRoom,
  audience: Audience,
  limits: Limits,
  arrival: Arrival,
): Member | undefined {
  const { record, game } = room;
  const { tab, tokenHash, returning } = arrival;
  if (arrival.game !== undefined && arrival.game !== game.name) {
    throw refusal('other-game', `That room plays "${game.name}".`, game.name);
  }
  if (tokenHash) {
    const member = holderOfToken(record, arrival);
    // A phone that wakes must not take the seat back from the tab that is being played on.
    if (returning && (audience.of(member.id)?.tab ?? tab) !== tab) {
      throw refusal('taken-over', 'The seat is in use elsewhere.');
    }
    return member;
  }
  const player = arrival.watch ? undefined : arrival.player;
  const member = player && knownAgain(record, audience, player, tab);
  if (member) return member;

  if (isBarred(record, arrival)) throw refusal('removed', 'The host has removed this player.');
  if (record.lock && (player || !record.lock.includes(hashToken(tab)))) {
    throw refusal('room-locked', 'The host has locked the room.');
  }
  if (player) {
    checkNameFree(record, player);
    const { maxSeats } = game.rules.online;
    if (room.phase === 'lobby' && openSeat(record, audience, maxSeats) >= 0) return;
  }
  const nameless = audience.connections.filter((other) => other.id === null && other.tab !== tab);
  const waiting = record.latecomers.filter((one) => !audience.isAbsent(one));
  if (nameless.length + waiting.length >= limits.spectators) {
    throw refusal('too-many-spectators', `A room has at most ${limits.spectators} spectators.`);
  }
}

/** Makes a member of someone who has passed `checkArrival`. */
export function enrol(
  { record, game, phase }: StoredRoom,
  audience: Audience,
  limits: Limits,
  applicant: Applicant & { readonly tab: string },
  tokenHash: string,
) {
  const member = addPerson(record, applicant, tokenHash);
  member.firstTab = hashToken(applicant.tab);
  audience.expect(member.id);
  if (phase === 'lobby') fillSeats(record, audience, game.rules.online.maxSeats);
  // Latecomers who have gone are forgotten, the earliest first, once their places are needed.
  const surplus = Math.max(0, record.latecomers.length - limits.spectators);
  const gone = record.latecomers
    .filter((one) => one !== member && audience.isAbsent(one))
    .slice(0, surplus);
  record.latecomers = record.latecomers.filter((one) => !gone.includes(one));
  return member;
}
