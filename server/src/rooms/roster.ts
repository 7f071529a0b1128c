// Who is in a room. Each function changes the record, or throws a refusal before it has.
import { nameKey } from '../../../channels/names.js';
import { type RoomBotLevel } from '../../../channels/room.js';
import { quote } from '../../../kit/rules/game-error.js';
import { parsePlayerName } from '../names.js';
import type { Member, RoomRecord } from './record.js';
import { refusal } from './refusals.js';

const DEFAULT_TURN_SECONDS = 60;
const BOT_NAMES = 'Bolt Nova Pixel Echo Comet Gizmo Sprocket Widget Zap'.split(' ');

export const membersOf = ({ seats, latecomers }: RoomRecord) => [...seats, ...latecomers];

/** The people who have not left. */
export const peopleOf = (record: RoomRecord) => membersOf(record).filter((one) => one.tokenHash);

export const hasLeft = ({ bot, tokenHash }: Member) => !bot && !tokenHash;

export function seatOf({ seats }: RoomRecord, id: number | null) {
  const seat = seats.findIndex((member) => member.id === id);
  return seat < 0 ? null : seat;
}

/** Unlike a game's own rule, letter case makes no other name: a room's names are also said aloud. */
const isTaken = (record: RoomRecord, name: string) =>
  membersOf(record).some(
    (member) => nameKey(member.name).toLowerCase() === nameKey(name).toLowerCase(),
  );

/** The clean form of a name that this room can take. */
export function parseName(record: RoomRecord, typed: unknown): string {
  const name = parsePlayerName(typed);
  if (isTaken(record, name)) throw refusal('name-taken', `${quote(name)} is already in the room.`);
  return name;
}

export function createRecord(game: string, hostName: unknown, tokenHash: string): RoomRecord {
  const record: RoomRecord = {
    game,
    nextId: 0,
    host: null,
    seats: [],
    latecomers: [],
    ready: [],
    options: {},
    turnSeconds: DEFAULT_TURN_SECONDS,
    matches: 0,
  };
  record.host = addPerson(record, hostName, tokenHash).id;
  fillSeats(record, 1);
  return record;
}

/** A person starts as a latecomer, until `fillSeats`. */
export function addPerson(record: RoomRecord, typedName: unknown, tokenHash: string): Member {
  const name = parseName(record, typedName);
  const person = { id: record.nextId++, name, bot: null, tokenHash };
  record.latecomers.push(person);
  return person;
}

export function addBot(record: RoomRecord, level: RoomBotLevel, maxSeats: number) {
  if (record.seats.length >= maxSeats) throw refusal('room-full', `There are ${maxSeats} seats.`);
  let name = BOT_NAMES.find((candidate) => !isTaken(record, candidate));
  for (let number = 2; !name || isTaken(record, name); number++) name = `${BOT_NAMES[0]} ${number}`;
  record.seats.push({ id: record.nextId++, name, bot: level, tokenHash: null });
}

/** Between matches: frees the seats of those who have left, and seats latecomers. */
export function fillSeats(record: RoomRecord, maxSeats: number) {
  record.seats = record.seats.filter((member) => !hasLeft(member));
  record.seats.push(...record.latecomers.splice(0, maxSeats - record.seats.length));
}

/** While a match is on the table its seats stay as they are, and a person's is only emptied. */
export function removeMember(record: RoomRecord, id: number, inLobby: boolean) {
  const member = membersOf(record).find((one) => one.id === id);
  if (!member) throw refusal('bad-command', `Nobody has the id ${id}.`);
  if (member.bot && !inLobby) throw refusal('wrong-phase', 'A bot is removed in the lobby.');
  member.tokenHash = null;
  record.latecomers = record.latecomers.filter((one) => one !== member);
  if (inLobby) record.seats = record.seats.filter((one) => one !== member);
}

export function orderSeats(record: RoomRecord, ids: readonly number[]) {
  const { seats } = record;
  if (ids.length !== seats.length || !seats.every(({ id }) => ids.includes(id))) {
    throw refusal('bad-command', '"ids" takes the id of every seat, once.');
  }
  seats.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}
