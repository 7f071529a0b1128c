import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from './database/database.js';
import type { Tables } from './database/tables.js';

const BEAT_MS = 2000;
/** A process that is silent for this long has ended. */
const SILENCE_MS = 2.5 * BEAT_MS;
const FORGET_MS = 60_000;
const POLL_MS = 200;

type Row = Tables['processes'];

/** Known without a wait, for one on this machine. In a container, a restart has the same id. */
function hasEnded({ host, pid }: Row) {
  if (host !== hostname()) return false;
  try {
    return pid === process.pid || !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

export interface Heartbeat {
  /** Rejects unless the database takes a write. */
  beat(): Promise<unknown>;
  stop(): Promise<void>;
}

/**
 * Keeps this process's row in the database fresh. Throws if another process is using the database,
 * unless both have Redis: without it, each would take the other's rooms.
 */
export async function startHeartbeat({ db }: Database, inCluster: boolean): Promise<Heartbeat> {
  const own = { id: randomUUID(), host: hostname(), pid: process.pid, in_cluster: +inCluster };
  const beat = () =>
    db
      .insertInto('processes')
      .values({ ...own, seen_at: Date.now() })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ seen_at: Date.now() }))
      .execute();

  async function findRivals() {
    const rows = await db.selectFrom('processes').selectAll().where('id', '!=', own.id).execute();
    return rows.filter((row) => !(inCluster && row.in_cluster) && !hasEnded(row));
  }

  async function refuseRivals() {
    await db
      .deleteFrom('processes')
      .where('seen_at', '<', Date.now() - FORGET_MS)
      .execute();
    await beat();
    const first = new Map((await findRivals()).map(({ id, seen_at }) => [id, seen_at]));
    for (let waited = 0; first.size && waited < SILENCE_MS; waited += POLL_MS) {
      await sleep(POLL_MS);
      const rivals = (await findRivals()).filter(({ id }) => first.has(id));
      if (!rivals.length) return;
      const alive = rivals.find(({ id, seen_at }) => seen_at !== first.get(id));
      if (!alive) continue;
      throw new Error(
        `Another arcade-server (process ${alive.pid} on ${alive.host}) is using this database. ` +
          'Stop it first, or give every process the same DATABASE_URL and REDIS_URL.',
      );
    }
  }

  const timer = setInterval(() => void beat().catch(() => {}), BEAT_MS);
  async function stop() {
    clearInterval(timer);
    await db.deleteFrom('processes').where('id', '=', own.id).execute();
  }
  await refuseRivals().catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  return { beat, stop };
}
