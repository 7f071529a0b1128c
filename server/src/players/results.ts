import type { Kysely } from 'kysely';
import type { Replay } from '../../../channels/replay.js';
import type { Tables } from '../database/tables.js';
import type { Log } from '../log.js';

const POLL_MS = 1000;
/** A call that has not ended by then is taken for lost, as when its process has crashed. */
const CALL_MS = 30_000;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 10 * 60_000;
const CALLS_AT_ONCE = 8;

/** What `onResult` is given. */
export interface FinishedGame {
  /** The same each time that this game is told of. */
  readonly id: string;
  readonly game: string;
  /** By seat. A bot has no id, and nor has someone who has been erased. */
  readonly players: readonly { readonly id: string | null; readonly name: string }[];
  readonly result: object;
  readonly replay: Replay | null;
}

export type OnResult = (finished: FinishedGame) => unknown;

type Db = Kysely<Tables>;
type Waiting = Tables['results'];

/** Tells `onResult` of each finished game at least once, by way of the database. */
export class Results {
  readonly #db: Db;
  readonly #log: Log;
  readonly #onResult: OnResult | undefined;
  #timer?: NodeJS.Timeout;
  #calls = 0;
  #polling = Promise.resolve();
  #isPollDue = false;

  constructor(db: Db, log: Log, onResult: OnResult | undefined) {
    this.#db = db;
    this.#log = log;
    this.#onResult = onResult;
  }

  /** A server that runs alone knows that no call is under way, so all that waits is due. */
  async start(isAlone: boolean) {
    if (!this.#onResult) return;
    if (isAlone) await this.#db.updateTable('results').set({ due_at: 0 }).execute();
    this.#timer = setInterval(() => this.deliver(), POLL_MS);
    this.deliver();
  }

  /** Resolves once the game is stored. After adding one in a transaction, call `deliver`. */
  async add(finished: FinishedGame, transaction?: Db) {
    if (!this.#onResult) return;
    await (transaction ?? this.#db)
      .insertInto('results')
      .values({ id: finished.id, finished: JSON.stringify(finished), attempts: 0, due_at: 0 })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    if (!transaction) this.deliver();
  }

  /** Begins the calls that are due. */
  deliver() {
    if (!this.#timer || this.#isPollDue) return;
    this.#isPollDue = true;
    // An outage only puts the calls off, and the database reports it.
    this.#polling = this.#polling.then(() => this.#poll()).catch(() => {});
  }

  async close() {
    clearInterval(this.#timer);
    this.#timer = undefined;
    await this.#polling;
  }

  async #poll() {
    this.#isPollDue = false;
    const due = await this.#db
      .selectFrom('results')
      .select(['id', 'attempts'])
      .where('due_at', '<=', Date.now())
      .orderBy('due_at')
      .limit(CALLS_AT_ONCE - this.#calls)
      .execute();
    for (const { id, attempts } of due) {
      // Of several processes, only one raises the count.
      const taken = await this.#db
        .updateTable('results')
        .set({ attempts: attempts + 1, due_at: Date.now() + CALL_MS + FIRST_RETRY_MS })
        .where('id', '=', id)
        .where('attempts', '=', attempts)
        .returningAll()
        .executeTakeFirst();
      if (taken) this.#call(taken).catch(() => {});
    }
  }

  async #call({ id, finished, attempts }: Waiting) {
    this.#calls++;
    let timer;
    try {
      const late = new Promise((_resolve, reject) => {
        timer = setTimeout(() => reject(new Error(`No end after ${CALL_MS} ms.`)), CALL_MS).unref();
      });
      await Promise.race([this.#onResult!(JSON.parse(finished) as FinishedGame), late]);
    } catch (err) {
      this.#log.error({ err, result: id, attempts }, '"onResult" failed, and will be called again');
      const due_at = Date.now() + Math.min(FIRST_RETRY_MS * 2 ** (attempts - 1), LAST_RETRY_MS);
      await this.#db.updateTable('results').set({ due_at }).where('id', '=', id).execute();
      return;
    } finally {
      clearTimeout(timer);
      this.#calls--;
    }
    await this.#db.deleteFrom('results').where('id', '=', id).execute();
    this.deliver();
  }
}
