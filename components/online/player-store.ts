import * as v from 'valibot';
import { isLook, type Look } from '../../channels/looks.js';

const KEY = 'arcade-elements:online:player';

export const roomEntries = { server: v.string(), game: v.string(), code: v.string() };

const playerSchema = v.object({
  version: v.literal(1),
  name: v.string(),
  look: v.fallback(v.optional(v.custom<Look>(isLook)), undefined),
  /** Oldest first. `at` is when the seat was last taken, by `Date.now()`. */
  seats: v.array(
    v.object({ ...roomEntries, token: v.string(), at: v.number(), name: v.optional(v.string()) }),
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

export const player = storedValue('localStorage', KEY, playerSchema, {
  version: 1,
  name: '',
  seats: [],
});

export const isAt = (venue: Venue) => (room: Venue) =>
  room.server === venue.server && room.game === venue.game;

export const storedName = () => player.read().name;

export const storedLook = () => player.read().look;

export const storeLook = (look: Look) => player.update(() => ({ look }));

/** A newest seat that was stored without a name was taken under the last one typed. */
export const namedSeats = ({ name, seats }: v.InferOutput<typeof playerSchema>) =>
  seats.map((seat) => (seat === seats.at(-1) ? { name, ...seat } : seat));

export const storeName = (name: string) =>
  player.update((before) => ({ name, seats: namedSeats(before) }));
