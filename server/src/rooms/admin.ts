// Rooms as the server's owner sees them. They are read from the log, so no hand is in reach.
import { Refusal } from '../refusal.js';
import type { RoomAdmin, RoomSummary } from '../players/room-admin.js';
import type { Services } from '../services.js';
import type { Directory } from './directory.js';
import { playersIn } from './erasure.js';
import type { Order } from './live-room.js';
import { completeRecord, type Snapshot } from './record.js';
import { peopleOf } from './roster.js';
import type { RoomStore } from './store.js';

const MOST_LISTED = 200;
const SNAPSHOT = '{"format":%';

interface Row {
  readonly code: string;
  readonly used_at: number;
  readonly entry: string;
}

function open({ code, used_at: usedAt, entry }: Row) {
  const snapshot = JSON.parse(entry) as Snapshot;
  const record = completeRecord(snapshot.record, false);
  const summary: RoomSummary = {
    code,
    game: record.game,
    phase: !snapshot.match ? 'lobby' : record.reported === record.matches ? 'over' : 'playing',
    usedAt,
    players: peopleOf(record).map(({ player }) => player!),
    bots: record.seats.filter(({ bot }) => bot).length,
  };
  return { record, summary };
}

export function roomAdmin(
  { database }: Services,
  directory: Directory,
  store: RoomStore,
): RoomAdmin {
  const snapshots = database.db
    .selectFrom('rooms')
    .innerJoin('room_log', 'room_log.code', 'rooms.code')
    .select(['rooms.code', 'rooms.used_at', 'room_log.entry'])
    .where('room_log.entry', 'like', SNAPSHOT);

  /** Also those that the player has left, since an older entry may still name them. */
  async function roomsOf(playerId: string) {
    // `_` stands for any character, so this finds a few too many. The first release stored no ids.
    const pattern = `%${JSON.stringify(playerId).replace(/[\\%]/g, '_')}%`;
    const rows = await snapshots
      .where((eb) => eb.or([eb('entry', 'like', pattern), eb('entry', 'not like', '%"owner":%')]))
      .orderBy('room_log.seq')
      .execute();
    const found = new Map<string, RoomSummary>();
    for (const row of rows) {
      const { record, summary } = open(row);
      const player = playersIn(record).find(({ id }) => id === playerId);
      const others = summary.players.filter(({ id }) => id !== playerId);
      if (player) found.set(row.code, { ...summary, players: [player, ...others] });
      else if (!found.has(row.code) && record.barred.some(({ id }) => id === playerId)) {
        found.set(row.code, summary);
      }
    }
    return [...found.values()];
  }

  async function orderAll(order: Extract<Order, { player: string }>) {
    for (const { code } of await roomsOf(order.player)) await directory.order(code, order);
  }

  return {
    roomsOf,
    evict: (player) => orderAll({ type: 'evict', player }),
    erase: (player) => orderAll({ type: 'erase', player }),

    async list() {
      const rows = await snapshots
        .where('room_log.seq', '=', (eb) =>
          eb
            .selectFrom('room_log as later')
            .select(({ fn }) => fn.max('later.seq').as('seq'))
            .whereRef('later.code', '=', 'rooms.code')
            .where('later.entry', 'like', SNAPSHOT),
        )
        .orderBy('rooms.used_at', 'desc')
        .limit(MOST_LISTED)
        .execute();
      return rows.map((row) => open(row).summary);
    },

    async close(code) {
      try {
        return await directory.order(code, { type: 'close' });
      } catch (error) {
        if (error instanceof Refusal && error.code !== 'unknown-game') throw error;
        // A room that cannot be opened has nobody in it to tell.
        const row = await store.find(code);
        if (row) await store.delete(row);
        return !!row;
      }
    },
  };
}
