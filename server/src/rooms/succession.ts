// What becomes of the seats and the role of those who are not there.
import type { Audience } from './audience.js';
import { now } from './match.js';
import type { Member, RoomRecord } from './record.js';
import { refusal } from './refusals.js';
import { findMember, hasLeft, peopleOf, seatLatecomer } from './roster.js';

/** A room's owner is often in another app, sending the link. */
const OWNER_GRACE_MS = 120_000;

/** When a person's seat may go to a newcomer, between matches. */
export const yieldsAt = (record: RoomRecord, audience: Audience, member: Member) =>
  audience.absentAt(member) + (member.id === record.owner ? OWNER_GRACE_MS : 0);

/** The seat that a newcomer would get between matches; -1 if there is none. */
export function openSeat(record: RoomRecord, audience: Audience, maxSeats: number) {
  const { seats } = record;
  if (seats.length < maxSeats) return seats.length;
  return seats.findLastIndex((member) => yieldsAt(record, audience, member) <= now());
}

/**
 * Between matches: frees the seats of those who have left, and seats the latecomers who are there.
 * Someone who is absent makes way, and waits for a seat in turn. Gives whether anyone sat down.
 */
export function fillSeats(record: RoomRecord, audience: Audience, maxSeats: number) {
  record.seats = record.seats.filter((member) => !hasLeft(member));
  for (const member of [...record.seats, ...record.latecomers]) delete member.dealtAs;
  let hasSeated = false;
  for (const member of record.latecomers.filter((one) => !audience.isAbsent(one))) {
    const seat = openSeat(record, audience, maxSeats);
    if (seat < 0) break;
    const absentee = record.seats[seat];
    seatLatecomer(record, member, seat);
    if (absentee) record.latecomers.push(absentee);
    hasSeated = true;
  }
  return hasSeated;
}

/** The seat's last player is out of the room, and their token with them. */
export function giveSeat(record: RoomRecord, audience: Audience, seat: number, id: number) {
  const holder = record.seats[seat];
  if (!holder) throw refusal('bad-command', `There is no seat ${seat}.`);
  const member = findMember(record, id);
  if (holder.bot || audience.of(holder.id)) {
    throw refusal('not-allowed', 'Only the seat of someone who is away or has left can be given.');
  }
  if (!record.latecomers.includes(member)) {
    throw refusal('not-allowed', 'A seat can be given only to someone who has none.');
  }
  member.dealtAs = holder.dealtAs ?? { name: holder.name, player: holder.player };
  // The others know the seat by its look.
  member.look = holder.look;
  seatLatecomer(record, member, seat);
  record.ready = record.ready.filter((ready) => ready !== holder.id);
  audience.forget(holder.id);
}

/** Someone who only stands in as host can pass on no more than that. */
export function makeHost(record: RoomRecord, id: number) {
  if (!findMember(record, id).tokenHash) {
    throw refusal('not-allowed', 'Only a person who is in the room can be its host.');
  }
  if (record.owner === record.host) record.owner = id;
  record.host = id;
}

/** Has someone stand in for an absent host, until the owner is back. Gives whether anything changed. */
export function chooseHost(record: RoomRecord, audience: Audience) {
  const people = peopleOf(record);
  const [owner, host] = [record.owner, record.host].map((id) =>
    people.find((one) => one.id === id),
  );
  const isHere = (member: Member) => audience.of(member.id);
  const chosen =
    owner && isHere(owner)
      ? owner
      : host && !audience.isAbsent(host)
        ? host
        : (people.find(isHere) ?? host ?? people[0]);
  if (!chosen || (chosen === host && owner)) return false;
  record.host = chosen.id;
  record.owner = (owner ?? chosen).id;
  return true;
}
