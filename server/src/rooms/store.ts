import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { CompiledQuery } from 'kysely';
import type { Tables } from '../database/tables.js';
import type { Services } from '../services.js';
import { LOG_FORMAT, type LogEntry, type RoomLog, type Snapshot, type Steps } from './record.js';

const RETRY_MS = 250;

export type RoomRow = Tables['rooms'];

/** The right to write a room, until a later claim raises the epoch. */
export type Claim = Pick<RoomRow, 'code' | 'epoch'>;

interface Write {
  readonly row: [code: string, epoch: number, seq: number, entry: string];
  readonly done: (stored: boolean) => void;
}

/**
 * Appends the entries of many rooms, each only while its epoch is the room's. It is one statement,
 * so a process that freezes holds no lock. In Postgres, `for share` makes a claim wait for a write
 * that has passed the check, so that the new owner reads it. Sending it twice changes nothing.
 */
const appendSql = (batch: string, lock: string) => `
  insert into room_log (code, seq, entry)
  select rooms.code, cast(batch.value ->> 2 as integer), batch.value ->> 3
  from ${batch} as batch cross join rooms
  where rooms.code = batch.value ->> 0 and rooms.epoch = cast(batch.value ->> 1 as integer) ${lock}
  on conflict (code, seq) do update set entry = excluded.entry
  returning code`;

const APPEND = {
  sqlite: appendSql('json_each(?)', ''),
  postgres: appendSql('jsonb_array_elements($1::jsonb)', 'for share of rooms'),
};

/** Rooms in the database: who owns each, and its log. */
export class RoomStore {
  readonly #services: Services;
  readonly #db: Services['database']['db'];
  #waiting: Write[] = [];
  #writing = false;

  constructor(services: Services) {
    this.#services = services;
    this.#db = services.database.db;
  }

  find(code: string): Promise<RoomRow | undefined> {
    return this.#db.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst();
  }

  /** Undefined if the code is in use. */
  create(code: string, owner: string): Promise<Claim | undefined> {
    return this.#db
      .insertInto('rooms')
      .values({ code, epoch: 1, owner, claimed_at: Date.now(), used_at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .returning(['code', 'epoch'])
      .executeTakeFirst();
  }

  /** Undefined if another process was first. */
  claim(last: Claim, owner: string): Promise<Claim | undefined> {
    return this.#update(last)
      .set({ epoch: last.epoch + 1, owner, claimed_at: Date.now(), used_at: Date.now() })
      .returning(['code', 'epoch'])
      .executeTakeFirst();
  }

  claimsOf(owner: string): Promise<Claim[]> {
    return this.#db
      .selectFrom('rooms')
      .select(['code', 'epoch'])
      .where('owner', '=', owner)
      .execute();
  }

  async markUsed(claim: Claim) {
    await this.#update(claim).set({ used_at: Date.now() }).execute();
  }

  async release(claim: Claim) {
    await this.#update(claim).set({ owner: null, used_at: Date.now() }).execute();
  }

  async delete({ code, epoch }: Claim) {
    await this.#db
      .deleteFrom('rooms')
      .where('code', '=', code)
      .where('epoch', '=', epoch)
      .execute();
  }

  async deleteUnusedSince(time: number) {
    const deletion = this.#db.deleteFrom('rooms').where('used_at', '<', time);
    const rooms = Number((await deletion.executeTakeFirstOrThrow()).numDeletedRows);
    if (rooms) this.#services.log.info({ rooms }, 'idle rooms deleted');
  }

  /** Null for a room whose process ended before it had stored anything. */
  async read(code: string): Promise<RoomLog | null> {
    const rows = await this.#db
      .selectFrom('room_log')
      .select(['seq', 'entry'])
      .where('code', '=', code)
      .orderBy('seq')
      .execute();
    const entries = rows.map(({ entry }) => JSON.parse(entry) as LogEntry);
    const start = entries.findLastIndex((entry) => 'format' in entry);
    if (start < 0) return null;
    const [snapshot, ...since] = entries.slice(start) as [Snapshot, ...Steps[]];
    if (snapshot.format > LOG_FORMAT) throw new Error('The room was stored by a newer release.');
    return { seq: rows.at(-1)!.seq, snapshot, since };
  }

  /** Waits out an outage. False if the claim no longer holds, and then nothing is stored. */
  append({ code, epoch }: Claim, seq: number, entry: LogEntry): Promise<boolean> {
    return new Promise((done) => {
      this.#waiting.push({ row: [code, epoch, seq, JSON.stringify(entry)], done });
      if (!this.#writing) void this.#writeBatches();
    });
  }

  /** For the entries that a snapshot has replaced. */
  async deleteEntriesBefore(code: string, seq: number) {
    await this.#db.deleteFrom('room_log').where('code', '=', code).where('seq', '<', seq).execute();
  }

  #update({ code, epoch }: Claim) {
    return this.#db.updateTable('rooms').where('code', '=', code).where('epoch', '=', epoch);
  }

  /** All that arrives in one turn of the event loop, or during a write, shares one commit. */
  async #writeBatches() {
    this.#writing = true;
    while (this.#waiting.length) {
      await nextTurn();
      const batch = this.#waiting.splice(0);
      const stored = await this.#write(JSON.stringify(batch.map(({ row }) => row)));
      // A process may have claimed a room again while its earlier self still had a write waiting.
      const latest = new Map<string, number>();
      for (const { row } of batch) latest.set(row[0], Math.max(row[1], latest.get(row[0]) ?? 0));
      for (const { row, done } of batch) done(stored.has(row[0]) && latest.get(row[0]) === row[1]);
    }
    this.#writing = false;
  }

  /** Gives the codes of the rooms whose entries were stored. */
  async #write(rows: string): Promise<Set<string>> {
    const { database, log, metrics } = this.#services;
    const query = CompiledQuery.raw(APPEND[database.kind], [rows]);
    for (let attempt = 0; ; attempt++) {
      const started = performance.now();
      try {
        const stored = await this.#db.executeQuery<{ code: string }>(query);
        metrics.writeSeconds.observe((performance.now() - started) / 1000);
        if (attempt > 0) log.info('the database is back');
        return new Set(stored.rows.map(({ code }) => code));
      } catch (error) {
        // Not the whole error, whose details may quote a row.
        if (attempt === 0) log.error({ reason: String(error) }, 'waiting for the database');
        metrics.writeFailures.inc();
        await sleep(RETRY_MS);
      }
    }
  }
}
