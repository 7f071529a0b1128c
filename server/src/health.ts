import cors from 'cors';
import { Router } from 'express';
import type { Tables } from './database/tables.js';
import { within } from './deadline.js';
import type { Heartbeat } from './heartbeat.js';
import type { Services } from './services.js';

const ANSWER_MS = 2500;

const TABLES: (keyof Tables)[] = ['rooms', 'room_log', 'leaderboard_runs', 'leaderboard_entries'];

const succeeds = (work: Promise<unknown>) =>
  within(ANSWER_MS, work).then(
    () => true,
    () => false,
  );

/** `/health` tries what a room needs: a write to each store, and a read of the tables. */
export function healthRoutes({ database, redis }: Services, heartbeat: Heartbeat) {
  const read = (table: keyof Tables) =>
    database.db.selectFrom(table).selectAll().limit(1).execute();

  async function check() {
    const [isStoring, isSharing] = await Promise.all([
      succeeds(Promise.all([heartbeat.beat(), ...TABLES.map(read)])),
      redis?.status === 'ready' && succeeds(redis.set('arcade:health', '', 'EX', 60)),
    ]);
    return { database: isStoring && !database.isFailing(), ...(redis && { redis: isSharing }) };
  }

  // Requests share a check, so that they cannot keep the database busy.
  let checking: ReturnType<typeof check> | null = null;

  return Router().get('/health', cors(), async (_request, response) => {
    const checks = await (checking ??= check().finally(() => (checking = null)));
    const ok = Object.values(checks).every(Boolean);
    response.set('cache-control', 'no-store');
    response.status(ok ? 200 : 503).json({ ok, ...checks });
  });
}
