import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { SqliteDialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';

/** More than the server has kinds of query. */
const CACHED_STATEMENTS = 200;

export function sqliteDialect(folder: string) {
  // The file holds every hand and deck in play.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const sqlite = new Sqlite(join(folder, 'arcade.sqlite'));
  // With `normal`, a commit survives any end of the process, and the event loop does not wait for
  // the disk. Only a power cut can take the last commits, and it leaves the file whole.
  sqlite.exec(`
    pragma busy_timeout = 1000;
    pragma journal_mode = wal;
    pragma synchronous = normal;
    pragma foreign_keys = on;
  `);

  // Kysely prepares a statement for every query, which costs more than running it.
  const statements = new Map<string, SqliteStatement>();
  function prepare(sql: string) {
    if (statements.size >= CACHED_STATEMENTS) statements.clear();
    if (!statements.has(sql)) statements.set(sql, sqlite.prepare(sql));
    return statements.get(sql)!;
  }
  return new SqliteDialect({ database: { prepare, close: () => void sqlite.close() } });
}
