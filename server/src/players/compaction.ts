// A deleted row lingers in a database's files. These rewrite the small tables that hold names.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Database } from '../database/database.js';

const TABLES_WITH_NAMES = ['players', 'results', 'room_log'];
const CHECKPOINT_TRIES = 10;

/** A file from before `secure_delete` has old rows in its free pages. `user_version` marks it clean. */
export async function cleanFreePages({ db, kind }: Database) {
  if (kind !== 'sqlite') return;
  const { rows } = await sql<{ user_version: number }>`pragma user_version`.execute(db);
  if (rows[0]!.user_version > 0) return;
  await sql`vacuum`.execute(db);
  await sql`pragma user_version = 1`.execute(db);
}

async function compactSqlite(database: Database) {
  const { db } = database;
  await cleanFreePages(database);
  // `secure_delete` misses the copies that a row leaves as it moves within its table's pages, but
  // wipes every page of a table that is emptied.
  for (const name of TABLES_WITH_NAMES) {
    const table = sql.table(name);
    await db.transaction().execute(async (transaction) => {
      await sql`create temp table kept as select * from ${table}`.execute(transaction);
      await sql`delete from ${table}`.execute(transaction);
      await sql`insert into ${table} select * from temp.kept`.execute(transaction);
      await sql`drop table temp.kept`.execute(transaction);
    });
  }
  for (let tries = 0; tries < CHECKPOINT_TRIES; tries++) {
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
    if (!rows[0]!.busy) return;
    await sleep(200);
  }
  throw new Error('Another program is reading the database, so its journal cannot be emptied.');
}

/** Leaves nothing in the data files of what has been deleted from those tables. */
export async function compact(database: Database) {
  if (database.kind === 'sqlite') return compactSqlite(database);
  // One at a time, for the shortest locks.
  for (const name of TABLES_WITH_NAMES) {
    await sql`vacuum (full, analyze) ${sql.table(name)}`.execute(database.db);
  }
  // The planner's old samples. Postgres skips this for a role that does not own the database.
  await sql`vacuum full pg_catalog.pg_statistic`.execute(database.db);
}
