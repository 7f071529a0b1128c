// The thread that holds the SQLite connection, since libsql's calls wait for the disk.
import { parentPort, workerData } from 'node:worker_threads';
import type Sqlite from 'libsql';
import { closeFile, openFile } from './database/sqlite-file.js';

/** More than the server has kinds of query. */
const CACHED_STATEMENTS = 200;

export interface Query {
  readonly sql: string;
  readonly parameters: readonly unknown[];
  /** A read, or a command that SQLite runs only outside a transaction. */
  readonly standsAlone: boolean;
}

export type Outcome =
  | { rows: unknown[]; numAffectedRows?: bigint }
  | { error: { message: string; code: string | undefined } };

export type Task = keyof typeof tasks;

let sqlite: Sqlite.Database;
const statements = new Map<string, Sqlite.Statement>();

function attempt(work: () => Outcome | void): Outcome {
  try {
    return work() ?? { rows: [] };
  } catch (error) {
    const { message, code } = error as Error & { code?: string };
    return { error: { message, code } };
  }
}

/**
 * libsql leaves a prepared statement in progress after SQLITE_BUSY, and no later write is committed
 * then. So only `exec` ever waits for the lock, and every commit is one that reports its failure.
 */
const exec = (sql: string) => attempt(() => void sqlite.exec(sql));

const run = ({ sql, parameters }: Query) =>
  attempt(() => {
    // Preparing a statement costs more than running it.
    if (statements.size >= CACHED_STATEMENTS) statements.clear();
    if (!statements.has(sql)) statements.set(sql, sqlite.prepare(sql));
    const statement = statements.get(sql)!;
    if (statement.reader) return { rows: statement.all(parameters) };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  });

const runAlone = (query: Query) => (/^vacuum/i.test(query.sql) ? exec(query.sql) : run(query));

const begin = () => exec('begin immediate');

const rollBack = () => (sqlite.inTransaction ? exec('rollback') : { rows: [] });

function commit() {
  const outcome = exec('commit');
  rollBack();
  return outcome;
}

/** The writes share one commit. One that SQLite refuses fails alone, unless the disk has failed. */
function writeTogether(writes: Query[]): Outcome[] {
  let outcome = begin();
  const outcomes = [];
  for (const write of writes) if (sqlite.inTransaction) outcomes.push((outcome = run(write)));
  if (sqlite.inTransaction) outcome = commit();
  return 'error' in outcome ? writes.map(() => outcome) : outcomes;
}

const tasks = {
  open: () => [attempt(() => void (sqlite = openFile(workerData as string)))],
  close: () => [attempt(() => closeFile(sqlite))],
  begin: () => [begin()],
  commit: () => [commit()],
  rollBack: () => [rollBack()],

  /** After a full disk, SQLite has rolled back by itself, and the rest must not go on without it. */
  inTransaction: (queries: Query[]) =>
    queries.map((query) => (sqlite.inTransaction ? run(query) : commit())),

  /** Reads come first, so that they see only what is committed. */
  group(queries: Query[]) {
    const reads = queries.map((query) => (query.standsAlone ? runAlone(query) : null));
    const writes = queries.filter(({ standsAlone }) => !standsAlone);
    const written = writes.length ? writeTogether(writes) : [];
    return reads.map((outcome) => outcome ?? written.shift()!);
  },
};

parentPort!.on('message', ({ task, queries }: { task: Task; queries: Query[] }) =>
  parentPort!.postMessage(tasks[task](queries)),
);
