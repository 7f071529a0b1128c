import * as v from 'valibot';
import { isLook, type Look } from '../../channels/looks.js';
import { nameKey } from '../../channels/names.js';

const KEY = 'arcade-elements:online:player';
const TAB_KEY = 'arcade-elements:online:tab';
/** The oldest seats are forgotten first. */
const MAX_SEATS = 20;

const roomEntries = { server: v.string(), game: v.string(), code: v.string() };

const playerSchema = v.object({
  version: v.literal(1),
  name: v.string(),
  look: v.fallback(v.optional(v.custom<Look>(isLook)), undefined),
  /** Oldest first. `at` is when the seat was last taken, by `Date.now()`. */
  seats: v.array(
    v.object({ ...roomEntries, token: v.string(), at: v.number(), name: v.optional(v.string()) }),
  ),
});

const tabSchema = v.object({
  version: v.literal(1),
  rooms: v.array(
    v.object({
      ...roomEntries,
      watch: v.boolean(),
      token: v.optional(v.string()),
      signed: v.optional(v.boolean()),
    }),
  ),
});

type Area = 'localStorage' | 'sessionStorage';

/** A game on a server. */
export interface Venue {
  readonly server: string;
  readonly game: string;
}

/** A value in web storage. Where that is blocked or full, the value lasts as long as the page. */
export function storedValue<T>(area: Area, key: string, schema: v.GenericSchema<T>, empty: T) {
  let unsaved: T | undefined;
  const read = () => {
    try {
      return unsaved ?? v.parse(schema, JSON.parse(window[area].getItem(key) ?? ''));
    } catch {
      return empty;
    }
  };
  const update = (change: (value: T) => Partial<T>) => {
    const before = read();
    const value = { ...before, ...change(before) };
    try {
      window[area].setItem(key, JSON.stringify(value));
      unsaved = undefined;
    } catch {
      unsaved = value;
    }
  };
  return { read, update };
}

const player = storedValue('localStorage', KEY, playerSchema, { version: 1, name: '', seats: [] });
const tab = storedValue('sessionStorage', TAB_KEY, tabSchema, { version: 1, rooms: [] });

export const isAt = (venue: Venue) => (room: Venue) =>
  room.server === venue.server && room.game === venue.game;

export const storedName = () => player.read().name;

export const storedLook = () => player.read().look;

export const storeLook = (look: Look) => player.update(() => ({ look }));

/** A newest seat that was stored without a name was taken under the last one typed. */
const namedSeats = ({ name, seats }: v.InferOutput<typeof playerSchema>) =>
  seats.map((seat) => (seat === seats.at(-1) ? { name, ...seat } : seat));

export const storeName = (name: string) =>
  player.update((before) => ({ name, seats: namedSeats(before) }));

/** The seats of everyone who plays in this browser, oldest first. */
export const storedSeats = (venue: Venue) => namedSeats(player.read()).filter(isAt(venue));

export function seatNamed(venue: Venue, code: string, name: string) {
  const keyOf = (typed = '') => nameKey(typed).toLowerCase();
  return storedSeats(venue).findLast(
    (seat) => seat.code === code && keyOf(seat.name) === keyOf(name),
  );
}

export function storeSeat(venue: Venue, seat: { code: string; token: string; name: string }) {
  const replaced = [seat.token, seatNamed(venue, seat.code, seat.name)?.token];
  player.update((before) => {
    const others = namedSeats(before).filter(({ token }) => !replaced.includes(token));
    return { seats: [...others, { ...venue, ...seat, at: Date.now() }].slice(-MAX_SEATS) };
  });
}

export const forgetSeat = (token: string) =>
  player.update(({ seats }) => ({ seats: seats.filter((seat) => seat.token !== token) }));

/** The room that this tab is in, and its own seat there, to which a reload returns. */
export const tabRoom = (venue: Venue) => tab.read().rooms.find(isAt(venue));

export function storeTabRoom(
  venue: Venue,
  room?: { code: string; watch: boolean; token?: string; signed?: boolean },
) {
  tab.update(({ rooms }) => ({
    rooms: [
      ...rooms.filter((other) => !isAt(venue)(other)),
      ...(room ? [{ ...venue, ...room }] : []),
    ],
  }));
}
