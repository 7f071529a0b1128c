// The seats that this browser holds, and the room that this tab is in.
import * as v from 'valibot';
import { nameKey } from '../../../channels/names.js';
import { isAt, namedSeats, player, roomEntries, storedValue, type Venue } from '../player-store.js';

const TAB_KEY = 'arcade-elements:online:tab';
/** The oldest seats are forgotten first. */
const MAX_SEATS = 20;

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

const tab = storedValue('sessionStorage', TAB_KEY, tabSchema, { version: 1, rooms: [] });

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
