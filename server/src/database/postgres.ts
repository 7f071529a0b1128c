import { setTimeout as sleep } from 'node:timers/promises';
import { PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Log } from '../log.js';

const STARTING_UP = '57P03';

/** Resolves once Postgres answers. One that refuses the login is not waited for. */
export async function postgresDialect(url: string, log: Log) {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new Error('DATABASE_URL takes postgres://….');
  const pool = new pg.Pool({
    connectionString: url,
    // A server that has vanished sends no error, so nothing may wait on it for ever.
    connectionTimeoutMillis: 3000,
    query_timeout: 10_000,
    maxLifetimeSeconds: 60,
    // Nor may a frozen process keep its locks.
    idle_in_transaction_session_timeout: 5000,
  });
  // The query that meets a broken connection reports it. Unheard, these events end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));

  for (let attempt = 0; ; attempt++) {
    try {
      await pool.query('select 1');
      return new PostgresDialect({ pool });
    } catch (error) {
      if (error instanceof pg.DatabaseError && error.code !== STARTING_UP) throw error;
      if (attempt === 0) log.error({ reason: String(error) }, 'waiting for Postgres');
      await sleep(500);
    }
  }
}
