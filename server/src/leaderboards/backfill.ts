import type { Services } from '../services.js';
import { UNPRINTED } from './schema.js';
import { addPrints, findReplay } from './store.js';

const TIMEOUT_MS = 60_000;

/** Takes the prints of the `UNPRINTED` runs, one at a time, so that copies of them are known too. */
export async function backfillPrints(services: Services, signal: AbortSignal) {
  const { database, workers, log } = services;
  const { db } = database;
  let runs = 0;
  const waiting = db.selectFrom('leaderboard_prints').select('run').where('print', '=', UNPRINTED);
  for (let next; !signal.aborted && (next = await waiting.limit(1).executeTakeFirst());) {
    const zipped = await findReplay(db, next.run);
    const prints = zipped && (await workers.run('printReplay', zipped, TIMEOUT_MS));
    const { run } = next;
    await db.transaction().execute(async (transaction) => {
      const mark = transaction.deleteFrom('leaderboard_prints').where('print', '=', UNPRINTED);
      // An erasure meanwhile has taken the mark too.
      const marked = await mark.where('run', '=', run).returning('run').executeTakeFirst();
      if (marked && prints) await addPrints(transaction, run, prints);
    });
    runs++;
  }
  if (runs) log.info({ runs }, 'took the prints of older runs');
}
