// Who is in a room. Each function changes the record, or throws a refusal before it has.
import { freeLook, type Look } from '../../../channels/looks.js';
import { nameKey } from '../../../channels/names.js';
import { ROOM_LIMITS, type RoomBotLevel } from '../../../channels/room.js';
import { quote } from '../../../kit/rules/game-error.js';
import type { Player } from '../players/player.js';
import type { Member, RoomRecord } from './record.js';
import { refusal } from './refusals.js';

const DEFAULT_TURN_SECONDS = 60;
const BOT_NAMES = 'Bolt Nova Pixel Echo Comet Gizmo Sprocket Widget Zap'.split(' ');

/** Someone who asks for a seat. */
export interface Applicant {
  readonly player: Player;
  readonly browser?: string;
  readonly look?: Look;
}

export const membersOf = ({ seats, latecomers }: RoomRecord) => [...seats, ...latecomers];

/** The people who have not left. */
export const peopleOf = (record: RoomRecord) => membersOf(record).filter((one) => one.tokenHash);

export const hasLeft = ({ bot, tokenHash }: Member) => !bot && !tokenHash;

export function seatOf({ seats }: RoomRecord, id: number | null) {
  const seat = seats.findIndex((member) => member.id === id);
  return seat < 0 ? null : seat;
}

export function findMember(record: RoomRecord, id: number) {
  const member = membersOf(record).find((one) => one.id === id);
  if (!member) throw refusal('bad-command', `Nobody has the id ${id}.`);
  return member;
}

/** Unlike a game's own rule, letter case makes no other name: a room's names are also said aloud. */
export const isSameName = (one: string, other: string) =>
  nameKey(one).toLowerCase() === nameKey(other).toLowerCase();

const holderOf = (record: RoomRecord, name: string) =>
  membersOf(record).find((member) => !hasLeft(member) && isSameName(member.name, name));

/** "Ann 2", or the first after it that nobody has. */
export function numberedName(name: string, isTaken: (name: string) => unknown) {
  const stem = [...name].slice(0, ROOM_LIMITS.nameLength - 5).join('');
  for (let number = 2; ; number++) if (!isTaken(`${stem} ${number}`)) return `${stem} ${number}`;
}

/** A signed player cannot choose another name, so theirs is never refused. */
export function checkNameFree(record: RoomRecord, { name, signed }: Player) {
  if (signed || !holderOf(record, name)) return;
  throw refusal('name-taken', `${quote(name)} is already in the room.`);
}

/** A guest who has a signed player's name gives way, and so cannot pass for them. */
function claimName(record: RoomRecord, player: Player) {
  checkNameFree(record, player);
  const holder = holderOf(record, player.name);
  if (!holder) return player.name;
  const numbered = numberedName(player.name, (name) => holderOf(record, name));
  if (holder.player?.signed) return numbered;
  holder.dealtAs ??= { name: holder.name, player: holder.player };
  holder.name = numbered;
  return player.name;
}

const looksOf = (members: readonly Member[], but?: Member) =>
  members.filter((member) => member !== but && !hasLeft(member)).map(({ look }) => look);

/** The look that is wanted, in another colour if that one is taken. */
function lookAmong(taken: readonly Look[], wanted: Partial<Look> = {}): Look {
  const free = freeLook(taken);
  const isColorFree = wanted.color && taken.every(({ color }) => color !== wanted.color);
  return { color: isColorFree ? wanted.color : free.color, face: wanted.face ?? free.face };
}

export function setLook(record: RoomRecord, id: number, { color, face }: Look) {
  const member = findMember(record, id);
  const isTaken = looksOf(record.seats, member).some((look) => look.color === color);
  if (isTaken && color !== member.look.color) {
    throw refusal('not-allowed', `Another player has the colour "${color}".`);
  }
  member.look = { color, face };
}

export function createRecord(game: string, creator: Applicant, tokenHash: string): RoomRecord {
  const record: RoomRecord = {
    game,
    nextId: 0,
    host: 0,
    owner: 0,
    lock: null,
    barred: [],
    seats: [],
    latecomers: [],
    ready: [],
    options: {},
    turnSeconds: DEFAULT_TURN_SECONDS,
    matches: 0,
    reported: 0,
  };
  addPerson(record, creator, tokenHash);
  record.seats = record.latecomers.splice(0);
  return record;
}

/** A person starts as a latecomer, until `fillSeats`. */
export function addPerson(record: RoomRecord, applicant: Applicant, tokenHash: string): Member {
  const { player, browser } = applicant;
  const name = claimName(record, player);
  const look = lookAmong(looksOf(membersOf(record)), applicant.look);
  const person = { id: record.nextId++, name, bot: null, tokenHash, look, player, browser };
  record.latecomers.push(person);
  return person;
}

export function addBot(record: RoomRecord, level: RoomBotLevel, maxSeats: number) {
  if (record.seats.length >= maxSeats) throw refusal('room-full', `There are ${maxSeats} seats.`);
  const isTaken = (name: string) => holderOf(record, name);
  const name = BOT_NAMES.find((one) => !isTaken(one)) ?? numberedName(BOT_NAMES[0]!, isTaken);
  const look = lookAmong(looksOf(record.seats), { face: 'robot' });
  record.seats.push({ id: record.nextId++, name, bot: level, tokenHash: null, look, player: null });
}

/** Moves a latecomer to a seat, in place of whoever has it. */
export function seatLatecomer(record: RoomRecord, member: Member, seat: number) {
  record.latecomers = record.latecomers.filter((one) => one !== member);
  record.seats[seat] = member;
  member.look = lookAmong(looksOf(record.seats, member), member.look);
}

/** While a match is on the table its seats stay as they are, and a person's is only emptied. */
export function removeMember(record: RoomRecord, member: Member, inLobby: boolean) {
  if (member.bot && !inLobby) throw refusal('wrong-phase', 'A bot is removed in the lobby.');
  member.tokenHash = null;
  record.ready = record.ready.filter((id) => id !== member.id);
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
