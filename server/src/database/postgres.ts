import {
  CompiledQuery,
  PostgresAdapter,
  PostgresDialect,
  PostgresDriver,
  sql,
  type DatabaseConnection,
  type Dialect,
  type Kysely,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';
import { firstContact } from '../first-contact.js';
import type { Log } from '../log.js';

// Nothing here outlasts a transaction, since PgBouncer gives the next one another session.

/** A frozen process must not keep its locks. */
const LIMIT_IDLING = 'set local idle_in_transaction_session_timeout = 5000';
/** Any number that no other application locks. */
const MIGRATION_LOCK = 0x61726361;

class Driver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings) {
    await super.beginTransaction(connection, settings);
    await connection.executeQuery(CompiledQuery.raw(LIMIT_IDLING));
  }
}

/** Kysely's own lock is a session's. This one is the transaction's in which the migrations run. */
class Adapter extends PostgresAdapter {
  override get supportsTransactionalDdl() {
    return false;
  }

  override async acquireMigrationLock(db: Kysely<unknown>) {
    await sql`begin`.execute(db);
    await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(db);
  }

  /** After a failed statement, Postgres rolls back instead. */
  override async releaseMigrationLock(db: Kysely<unknown>) {
    await sql`commit`.execute(db);
  }
}

/** Resolves once Postgres answers. */
export async function postgresDialect(url: string, log: Log, queryMs: number): Promise<Dialect> {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new Error('DATABASE_URL takes postgres://….');
  const pool = new pg.Pool({
    connectionString: url,
    // A server that has vanished sends no error, so nothing may wait on it for ever.
    connectionTimeoutMillis: 3000,
    query_timeout: queryMs,
    maxLifetimeSeconds: 60,
  });
  // The query that meets a broken connection reports it. Unheard, these events end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  await firstContact('DATABASE_URL', log, () => pool.query('select 1'));

  return Object.assign(new PostgresDialect({ pool }), {
    createDriver: () => new Driver({ pool }),
    createAdapter: () => new Adapter(),
  });
}
