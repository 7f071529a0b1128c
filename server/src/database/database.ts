import { Kysely, Migrator, sql } from 'kysely';
import { messageOf } from '../../../kit/rules/intents.js';
import type { Log } from '../log.js';
import { isDamage, isDiskFailure } from './failures.js';
import { MIGRATIONS } from './migrations.js';
import { postgresDialect } from './postgres.js';
import { sqliteDialect } from './sqlite.js';
import type { Tables } from './tables.js';

/** How long a write that the disk refused speaks against it. */
const DISK_FAILURE_MS = 3000;

/** How long Postgres may take over one statement. A migration's may rewrite a million rows. */
const QUERY_MS = { serving: 10_000, migrating: 3_600_000 };

export interface Database {
  readonly db: Kysely<Tables>;
  readonly kind: 'sqlite' | 'postgres';
  /** Whether any query has met damage, or has just met a full disk. */
  isFailing(): boolean;
}

/** Names what is wrong with the migrations that the database has had, if that is the cause. */
async function explainHistory(db: Kysely<Tables>) {
  const history = sql<{ name: string }>`select name from kysely_migration order by name`;
  const { rows } = await history.execute(db).catch(() => ({ rows: [] }));
  const unknown = rows.find(({ name }) => !(name in MIGRATIONS))?.name;
  if (!unknown) return null;
  return rows.some(({ name }) => name in MIGRATIONS)
    ? `It is from a newer release, which has the migration "${unknown}".`
    : 'Its table kysely_migration is another application’s. Give the server a database of its own.';
}

async function migrate(db: Kysely<Tables>, log: Log) {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error, results = [] } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) {
    const reason = (await explainHistory(db)) ?? messageOf(error);
    await db.destroy();
    throw new Error(`The database cannot be migrated. ${reason}`, { cause: error });
  }
  for (const { migrationName } of results) log.info({ migration: migrationName }, 'migrated');
}

/** Opens Postgres if there is a URL, and otherwise SQLite in a folder; then migrates it. */
export async function openDatabase(
  { databaseUrl, data }: { databaseUrl?: string; data: string },
  log: Log,
): Promise<Database> {
  if (databaseUrl) {
    const dialect = await postgresDialect(databaseUrl, log, QUERY_MS.migrating);
    const patient = new Kysely<Tables>({ dialect });
    await migrate(patient, log);
    await patient.destroy();
  }
  let failingUntil = 0;
  const db = new Kysely<Tables>({
    dialect: await (databaseUrl
      ? postgresDialect(databaseUrl, log, QUERY_MS.serving)
      : sqliteDialect(data)),
    log(event) {
      if (event.level !== 'error' || failingUntil === Infinity) return;
      if (isDamage(event.error)) failingUntil = Infinity;
      else if (isDiskFailure(event.error)) failingUntil = performance.now() + DISK_FAILURE_MS;
    },
  });
  if (!databaseUrl) await migrate(db, log);
  return {
    db,
    kind: databaseUrl ? 'postgres' : 'sqlite',
    isFailing: () => performance.now() < failingUntil,
  };
}
