import * as v from 'valibot';

const KEY = 'arcade-elements:online:player';
const TAB_KEY = 'arcade-elements:online:tab';
/** The oldest seats are forgotten first. */
const MAX_SEATS = 20;

const roomEntries = { server: v.string(), game: v.string(), code: v.string() };

const playerSchema = v.object({
  version: v.literal(1),
  name: v.string(),
  /** Oldest first. `at` is when the seat was last taken, by `Date.now()`. */
  seats: v.array(v.object({ ...roomEntries, token: v.string(), at: v.number() })),
});

const tabSchema = v.object({
  version: v.literal(1),
  rooms: v.array(v.object({ ...roomEntries, watch: v.boolean() })),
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

export const storeName = (name: string) => player.update(() => ({ name }));

/** The seats that this browser holds, oldest first. Every tab can take them. */
export const storedSeats = (venue: Venue) => player.read().seats.filter(isAt(venue));

/** With no token, forgets the seat. */
export function storeSeat(venue: Venue, code: string, token: string | null) {
  player.update(({ seats }) => {
    const others = seats.filter((seat) => !isAt(venue)(seat) || seat.code !== code);
    const own = token ? [{ ...venue, code, token, at: Date.now() }] : [];
    return { seats: [...others, ...own].slice(-MAX_SEATS) };
  });
}

/** The room that this tab is in, to which a reload returns. */
export const tabRoom = (venue: Venue) => tab.read().rooms.find(isAt(venue));

export function storeTabRoom(venue: Venue, room?: { code: string; watch: boolean }) {
  tab.update(({ rooms }) => ({
    rooms: [
      ...rooms.filter((other) => !isAt(venue)(other)),
      ...(room ? [{ ...venue, ...room }] : []),
    ],
  }));
}
