import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { CompiledQuery } from 'kysely';
import { isBadWrite } from '../database/failures.js';
import type { Tables } from '../database/tables.js';
import type { Services } from '../services.js';
import { LOG_FORMAT, type LogEntry, type RoomLog, type Snapshot, type Steps } from './record.js';

const RETRY_MS = 250;
/** A commit costs far more than a row, so a busy server makes one no more often than this. */
const COMMIT_EVERY_MS = 10;
const ROOMS_PER_TURN = 25;

export type RoomRow = Tables['rooms'];

/** The right to write a room, until a later claim raises the epoch. */
export type Claim = Pick<RoomRow, 'code' | 'epoch'>;

interface Write {
  readonly row: [code: string, epoch: number, seq: number, entry: string];
  readonly done: (stored: boolean) => void;
  readonly fail: (error: Error) => void;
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
  on conflict (code, seq) do update set entry = excluded.entry`;

const APPEND = {
  sqlite: appendSql('json_each(?)', ''),
  postgres: appendSql('jsonb_array_elements($1::jsonb)', 'for share of rooms'),
};

/** A room then tells its clients at once, so a large batch would stall the event loop. */
async function confirm(batch: Write[], lost: Write[]) {
  for (const [index, write] of batch.entries()) {
    if (index && index % ROOMS_PER_TURN === 0) await nextTurn();
    write.done(!lost.includes(write));
  }
}

/** Rooms in the database: who owns each, and its log. */
export class RoomStore {
  readonly #services: Services;
  readonly #db: Services['database']['db'];
  #waiting: Write[] = [];
  #writing = false;
  #waitsOutOutages = true;
  #lastCommit = { at: -Infinity, code: '' };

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

  /** The rooms whose last entry is of a finished match that `onResult` has not been given. */
  async unreported() {
    const rooms = await this.#db
      .selectFrom('rooms')
      .select('code')
      .where(
        (eb) =>
          eb
            .selectFrom('room_log')
            .select('entry')
            .whereRef('room_log.code', '=', 'rooms.code')
            .orderBy('seq', 'desc')
            .limit(1),
        'like',
        '%"unreported":true}',
      )
      .execute();
    return rooms.map(({ code }) => code);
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

  /** Waits out an outage. False if the claim no longer holds; rejects if the entry is refused. */
  append({ code, epoch }: Claim, seq: number, entry: LogEntry): Promise<boolean> {
    return new Promise((done, fail) => {
      this.#waiting.push({ row: [code, epoch, seq, JSON.stringify(entry)], done, fail });
      if (!this.#writing) void this.#writeBatches();
    });
  }

  /** For a server that is closing. Nobody has been shown what is not stored. */
  stopWaiting() {
    this.#waitsOutOutages = false;
  }

  /** For the entries that a snapshot has replaced. */
  async deleteEntriesBefore(code: string, seq: number) {
    await this.#db.deleteFrom('room_log').where('code', '=', code).where('seq', '<', seq).execute();
  }

  #update({ code, epoch }: Claim) {
    return this.#db.updateTable('rooms').where('code', '=', code).where('epoch', '=', epoch);
  }

  /** All that has arrived since the last commit shares the next. */
  async #writeBatches() {
    this.#writing = true;
    while (this.#waiting.length) {
      const [code] = this.#waiting[0]!.row;
      const earlyMs = this.#lastCommit.at + COMMIT_EVERY_MS - performance.now();
      // A room that has the server to itself gains nothing by waiting.
      await (earlyMs > 0 && code !== this.#lastCommit.code ? sleep(earlyMs) : nextTurn());
      const batch = this.#waiting.splice(0);
      this.#lastCommit = { at: performance.now(), code: batch.length === 1 ? code : '' };
      await this.#writeUntilDone(batch);
    }
    this.#writing = false;
  }

  async #writeUntilDone(batch: Write[]): Promise<void> {
    const { log, metrics } = this.#services;
    for (let attempt = 0; ; attempt++) {
      const started = performance.now();
      try {
        const lost = await this.#write(batch);
        metrics.writeSeconds.observe((performance.now() - started) / 1000);
        if (attempt > 0) log.info('the database is back');
        return void confirm(batch, lost);
      } catch (error) {
        // Not the whole error, whose details may quote a row.
        const reason = String(error);
        if (isBadWrite(error)) return this.#isolate(batch, reason);
        if (!this.#waitsOutOutages) return batch.forEach(({ fail }) => fail(new Error(reason)));
        if (attempt === 0) log.error({ reason }, 'waiting for the database');
        metrics.writeFailures.inc();
        await sleep(RETRY_MS);
      }
    }
  }

  /** Halves a refused batch until the entry at fault is alone, so that only its room suffers. */
  async #isolate(batch: Write[], reason: string) {
    if (batch.length === 1) return batch[0]!.fail(new Error(`The write was refused. ${reason}`));
    const half = batch.length >> 1;
    await this.#writeUntilDone(batch.slice(0, half));
    await this.#writeUntilDone(batch.slice(half));
  }

  /** Gives the writes whose claims no longer hold. */
  async #write(batch: Write[]): Promise<Write[]> {
    const rows = JSON.stringify(batch.map(({ row }) => row));
    const query = CompiledQuery.raw(APPEND[this.#services.database.kind], [rows]);
    const { numAffectedRows } = await this.#db.executeQuery(query);
    if (Number(numAffectedRows) === batch.length) return [];
    // Epochs only rise, so a claim that holds now held then.
    const codes = batch.map(({ row: [code] }) => code);
    const claims = this.#db
      .selectFrom('rooms')
      .select(['code', 'epoch'])
      .where('code', 'in', codes);
    const epochs = new Map((await claims.execute()).map(({ code, epoch }) => [code, epoch]));
    return batch.filter(({ row: [code, epoch] }) => epochs.get(code) !== epoch);
  }
}
