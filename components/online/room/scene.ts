import type { Look } from '../../../channels/looks.js';
import type { RoomMember, RoomSeat, RoomState } from '../../../channels/room.js';
import { face } from '../../../kit/elements/face.js';
import { safePicture } from '../avatar.js';
import { isolate } from '../names.js';
import type { RulesForm } from './game-options.js';
import type { RoomSession } from './session.js';
import type { RoomStrings } from './strings.js';

/** A dialog that the player has opened. */
export type Sheet =
  | { readonly type: 'room' | 'sit' }
  /** `look` is the player's last choice, which the server may not have answered yet. */
  | { readonly type: 'look'; readonly look: Look }
  /** What the host can do about a player. */
  | { readonly type: 'player'; readonly id: number }
  | {
      readonly type: 'confirm';
      readonly title: string;
      readonly hint: string;
      readonly action: () => unknown;
    };

/** What the screens inside a room draw from. */
export interface Scene {
  readonly state: RoomState;
  readonly text: RoomStrings;
  readonly session: RoomSession;
  /** The game's own form, if it has one. */
  readonly rules?: RulesForm;
  /** With no argument, closes the dialog. */
  readonly open: (sheet?: Sheet) => void;
}

export const isHost = ({ id, host }: RoomState) => id !== null && id === host;

/** Someone with a seat, or a latecomer. */
export type Member = RoomMember & Partial<RoomSeat>;

/** Everyone who has a name. */
export const members = ({ seats, latecomers }: RoomState): Member[] => [...seats, ...latecomers];

export const portrait = ({ look, picture }: RoomMember) => face(look, safePicture(picture));

/** Each seat that the host could give away, with each latecomer who is there to take it. */
export const handovers = ({ seats, latecomers }: RoomState) =>
  seats.flatMap((from, seat) =>
    from.away || from.left
      ? latecomers.filter(({ away }) => !away).map((to) => ({ seat, from, to }))
      : [],
  );

export const hostName = (state: RoomState) =>
  members(state).find(({ id }) => id === state.host)?.name;

export const listNames = (people: readonly { name: string }[], { locale }: RoomStrings) =>
  new Intl.ListFormat(locale).format(people.map(({ name }) => isolate(name)));

/** "2 of 3 ready", of the people who are there to say so. */
export function readyCount({ state, text }: Scene) {
  const people = state.seats.filter(({ bot, away, left }) => !(bot || away || left));
  return text.readyCount(people.filter(({ ready }) => ready).length, people.length);
}
