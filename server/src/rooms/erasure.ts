import type { Replay } from '../../../channels/replay.js';
import { openReplay, playSteps } from '../../../kit/match/playback.js';
import type { Member, RoomRecord } from './record.js';
import { isSameName, membersOf, numberedName, removeMember } from './roster.js';
import type { StoredRoom } from './stored-room.js';

const ERASED_NAME = 'Player';

/** Everyone of whom the record keeps anything. */
export const playersIn = (record: RoomRecord) =>
  membersOf(record).flatMap(({ player, dealtAs }) => [player ?? [], dealtAs?.player ?? []].flat());

const dealtName = ({ name, dealtAs }: Member) => dealtAs?.name ?? name;

/** Latecomers are named in the intents that seated them, and the options may name bots that are gone. */
function renameEntrants(recording: Replay | null, before: string[], after: string[]) {
  const text = JSON.stringify(recording, (key, value: unknown) =>
    key === 'name' ? (after[before.indexOf(value as string)] ?? value) : value,
  );
  const isKept = (name: string) => !after.includes(name) && text.includes(JSON.stringify(name));
  if (before.some(isKept)) throw new Error('The rules keep a name in another field.');
  return JSON.parse(text) as Replay;
}

/** Only the rules know where a state keeps names, so the match is played again under the new ones. */
function renameSeats(room: StoredRoom, oldNames: string[]) {
  const { game, record } = room;
  const { model: before, dealtAt, engine } = room.match!;
  const recording = before.match().recording();
  const entrants = record.seats.map((member) => ({
    name: dealtName(member),
    ...(member.bot && { bot: member.bot }),
  }));
  const options = { ...recording?.options, ...game.rules.online.seating?.(entrants) };
  const renamed = game.rules.online.join
    ? renameEntrants(recording, oldNames, record.seats.map(dealtName))
    : { ...recording, options };
  const model = playSteps(openReplay(renamed, [game]));
  const { receipts } = engine;
  room.replaceMatch({ save: model.save(), origin: model.match().history(), dealtAt, receipts });
}

/** Leaves nothing of a player in the room. False if its match cannot be played without their name. */
export function erasePlayer(room: StoredRoom, playerId: string) {
  const { record, phase } = room;
  const before = record.seats.map(dealtName);
  const isTaken = (name: string) =>
    membersOf(record).some((one) => isSameName(one.name, name) || isSameName(dealtName(one), name));
  record.barred = record.barred.filter(({ id }) => id !== playerId);
  for (const member of membersOf(record)) {
    const name = isTaken(ERASED_NAME) ? numberedName(ERASED_NAME, isTaken) : ERASED_NAME;
    if (member.dealtAs?.player?.id === playerId) member.dealtAs = { name, player: null };
    if (member.player?.id !== playerId) continue;
    removeMember(record, member, phase === 'lobby');
    Object.assign(member, { name, player: null, browser: undefined, firstTab: undefined });
  }
  try {
    if (room.match && record.seats.map(dealtName).join() !== before.join())
      renameSeats(room, before);
    return true;
  } catch {
    return false;
  }
}
