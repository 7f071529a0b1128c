import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import {
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';
import type { Outcome, Query, Task } from '../sqlite-worker.js';

function unwrap<Row>(outcome: Outcome | undefined) {
  if (!('error' in outcome!)) return outcome as QueryResult<Row>;
  throw Object.assign(new Error(outcome.error.message), { code: outcome.error.code });
}

/** The SQLite thread, which serves one transaction or one group of queries at a time. */
class Thread {
  readonly #worker: Worker;
  #lastTurn = Promise.resolve();
  #group: { queries: Query[]; outcomes: Promise<Outcome[]> } | null = null;

  constructor(folder: string) {
    const script = new URL('./sqlite-worker.js', import.meta.url);
    this.#worker = new Worker(script, { workerData: folder, execArgv: [] });
  }

  /** Waits for the thread, and gives the function that passes it on. */
  takeTurn() {
    return new Promise<() => void>((start) => {
      this.#lastTurn = this.#lastTurn.then(() => new Promise((end) => start(end)));
    });
  }

  /** Only in one's own turn. */
  async ask(task: Task, queries: Query[] = []) {
    this.#worker.postMessage({ task, queries });
    return (await once(this.#worker, 'message'))[0] as Outcome[];
  }

  /** All queries that arrive while the thread is busy share its next turn, and one commit. */
  async askInGroup(query: Query) {
    const { queries, outcomes } = (this.#group ??= { queries: [], outcomes: this.#runGroup() });
    const index = queries.push(query) - 1;
    return (await outcomes)[index];
  }

  async #runGroup() {
    const endTurn = await this.takeTurn();
    const { queries } = this.#group!;
    this.#group = null;
    return this.ask('group', queries).finally(endTurn);
  }

  async end() {
    await this.#worker.terminate();
  }
}

class Connection implements DatabaseConnection {
  /** Set during a transaction. */
  #endTurn: (() => void) | null = null;

  constructor(readonly thread: Thread) {}

  async executeQuery<Row>({ sql, parameters, query: { kind } }: CompiledQuery) {
    const standsAlone = kind === 'SelectQueryNode' || /^(pragma|vacuum)\b/i.test(sql);
    const query = { sql, parameters, standsAlone };
    if (!this.#endTurn) return unwrap<Row>(await this.thread.askInGroup(query));
    return unwrap<Row>((await this.thread.ask('inTransaction', [query]))[0]);
  }

  async *streamQuery<Row>(query: CompiledQuery) {
    yield await this.executeQuery<Row>(query);
  }

  async begin() {
    this.#endTurn = await this.thread.takeTurn();
    const [outcome] = await this.thread.ask('begin');
    if ('error' in outcome!) await this.end('rollBack');
    unwrap(outcome);
  }

  async end(task: 'commit' | 'rollBack') {
    const endTurn = this.#endTurn;
    this.#endTurn = null;
    if (endTurn) unwrap((await this.thread.ask(task).finally(endTurn))[0]);
  }
}

/** A crash in the middle of a migration then leaves the schema as it was. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl() {
    return true;
  }
}

/** SQLite in a folder, off the event loop. A write resolves once it is on the disk. */
export async function sqliteDialect(folder: string): Promise<Dialect> {
  const thread = new Thread(folder);
  const [opened] = await thread.ask('open');
  if ('error' in opened!) await thread.end();
  unwrap(opened);

  const driver: Driver = {
    init: () => Promise.resolve(),
    acquireConnection: () => Promise.resolve(new Connection(thread)),
    releaseConnection: () => Promise.resolve(),
    beginTransaction: (connection: Connection) => connection.begin(),
    commitTransaction: (connection: Connection) => connection.end('commit'),
    rollbackTransaction: (connection: Connection) => connection.end('rollBack'),
    async destroy() {
      await thread.takeTurn();
      const [closed] = await thread.ask('close');
      await thread.end();
      unwrap(closed);
    },
  };
  return {
    createDriver: () => driver,
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
