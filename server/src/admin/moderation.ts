// What the owner can do about a player.
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { renewBests } from '../leaderboards/bests.js';
import { entriesOf, eraseEntries, findReplay } from '../leaderboards/store.js';
import { compact } from '../players/compaction.js';
import { isGuestId, type Player } from '../players/player.js';
import type { RoomAdmin } from '../players/room-admin.js';
import { findPlayer, lockPlayer, savePlayer } from '../players/store.js';
import { eraseFromResults, waitingResultsOf } from '../players/waiting-results.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';

export const noSuchPlayer = () =>
  new Refusal('no-such-player', 'Nothing is kept of a player with that id.', 404);

const dateOf = (at: number | null | undefined) => (at ? new Date(at).toISOString() : null);

export class Moderation {
  readonly #database: Services['database'];
  readonly #rooms: RoomAdmin;

  constructor({ database }: Services, rooms: RoomAdmin) {
    this.#database = database;
    this.#rooms = rooms;
  }

  /** Takes the player out of every room, and their rows off the boards until the ban is lifted. */
  async ban(id: string) {
    const { db } = this.#database;
    if (!(await findPlayer(db, id))) {
      // A site may ban one of its members before they have played.
      const member = { id, name: '', picture: null, signed: true, browser: null };
      const player = (await this.#inRooms(id)).player ?? (isGuestId(id) ? null : member);
      if (!player) throw noSuchPlayer();
      await savePlayer(db, player, Date.now());
    }
    await this.#setBan(id, Date.now());
    await this.#rooms.evict(id);
  }

  liftBan(id: string) {
    return this.#setBan(id, null);
  }

  /** All that is kept of the player. */
  async export(id: string) {
    const { db } = this.#database;
    const stored = await findPlayer(db, id);
    const { player: present, rooms } = await this.#inRooms(id);
    const waiting = await waitingResultsOf(db, id);
    const player = stored ?? present;
    if (!player && !waiting.length) throw noSuchPlayer();
    const sent = stored && entriesOf(db, stored.ref).selectAll().orderBy('created_at');
    const entries = [];
    for (const entry of (await sent?.execute()) ?? []) {
      const zipped = await findReplay(db, entry.id);
      const replay: unknown = zipped && JSON.parse(String(await promisify(gunzip)(zipped)));
      const [game, ...board] = entry.board.split('/');
      const sentAt = dateOf(entry.created_at);
      entries.push({
        id: entry.id,
        game,
        board: board.join('/'),
        score: entry.score,
        sentAt,
        replay,
      });
    }
    return {
      id,
      name: player?.name ?? waiting[0]!.players.find((each) => each.id === id)!.name,
      picture: player?.picture ?? null,
      signed: !isGuestId(id),
      keyHash: player?.browser ?? null,
      seenAt: dateOf(stored?.seen_at),
      bannedAt: dateOf(stored?.banned_at),
      entries,
      rooms: rooms.map(({ code, game, phase }) => ({ code, game, phase })),
      waitingResults: waiting.map(({ id, game, result }) => ({ id, game, result })),
    };
  }

  /** Gives whether anything was kept. After a failure, calling it again finishes the job. */
  async erase(id: string) {
    const { db } = this.#database;
    const { rooms } = await this.#inRooms(id);
    // Rooms come first, since one may yet add a result.
    await this.#rooms.erase(id);
    const wasStored = await db.transaction().execute(async (transaction) => {
      const player = await lockPlayer(transaction, 'id', id);
      if (player) await eraseEntries(transaction, player);
      await transaction.deleteFrom('players').where('id', '=', id).execute();
      return (await eraseFromResults(transaction, id)) || !!player;
    });
    await compact(this.#database);
    return wasStored || rooms.length > 0;
  }

  async #inRooms(id: string) {
    const rooms = await this.#rooms.roomsOf(id);
    const isThem = (player: Player) => player.id === id;
    return { rooms, player: rooms.flatMap(({ players }) => players).find(isThem) };
  }

  #setBan(id: string, at: number | null) {
    return this.#database.db.transaction().execute(async (transaction) => {
      const update = transaction.updateTable('players').set({ banned_at: at }).where('id', '=', id);
      const player = await update.returningAll().executeTakeFirst();
      if (!player) throw noSuchPlayer();
      await renewBests(transaction, player);
    });
  }
}
