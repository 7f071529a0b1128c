import { Kysely, Migrator } from 'kysely';
import { messageOf } from '../../../kit/rules/intents.js';
import type { Log } from '../log.js';
import { MIGRATIONS } from './migrations.js';
import { postgresDialect } from './postgres.js';
import { sqliteDialect } from './sqlite.js';
import type { Tables } from './tables.js';

export interface Database {
  readonly db: Kysely<Tables>;
  readonly kind: 'sqlite' | 'postgres';
}

/** Opens Postgres if there is a URL, and otherwise SQLite in a folder; then migrates it. */
export async function openDatabase(
  { databaseUrl, data }: { databaseUrl?: string; data: string },
  log: Log,
): Promise<Database> {
  const dialect = databaseUrl ? await postgresDialect(databaseUrl, log) : sqliteDialect(data);
  const db = new Kysely<Tables>({ dialect });
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error, results = [] } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) {
    const reason = messageOf(error);
    throw new Error(`The database cannot be migrated. Is it from a newer release? ${reason}`);
  }
  for (const { migrationName } of results) log.info({ migration: migrationName }, 'migrated');
  return { db, kind: databaseUrl ? 'postgres' : 'sqlite' };
}
