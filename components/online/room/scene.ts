import type { RoomState } from '../../../channels/room.js';
import { isolate } from '../names.js';
import type { RulesForm } from './game-options.js';
import type { RoomSession } from './session.js';
import type { RoomStrings } from './strings.js';

/** A dialog that the player has opened. */
export type Sheet =
  | { readonly type: 'room' | 'sit' }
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

/** Everyone who has a name. */
export const members = ({ seats, latecomers }: RoomState) => [...seats, ...latecomers];

export const hostName = (state: RoomState) =>
  members(state).find(({ id }) => id === state.host)?.name;

export const listNames = (people: readonly { name: string }[], { locale }: RoomStrings) =>
  new Intl.ListFormat(locale).format(people.map(({ name }) => isolate(name)));

/** "2 of 3 ready", of the people who are there to say so. */
export function readyCount({ state, text }: Scene) {
  const people = state.seats.filter(({ bot, away, standIn }) => !bot && !away && !standIn);
  return text.readyCount(people.filter(({ ready }) => ready).length, people.length);
}
