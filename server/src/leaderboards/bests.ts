// Each player's best entry in each period, and the counts that ranks come from. Whoever changes
// them holds the lock on that player's row.
import type { Kysely } from 'kysely';
import type { Tables } from '../database/tables.js';
import { inBatches } from './batches.js';
import { bandOf } from './ranking.js';

type Db = Kysely<Tables>;
type Entry = Tables['leaderboard_entries'];
type Best = Tables['leaderboard_bests'];

const asBests = ({ id, player, board, week, day, score, created_at }: Entry): Best[] =>
  ['all', week, day].map((period) => ({ player, board, period, entry: id, score, created_at }));

async function count(db: Db, gone: readonly Best[], come: readonly Best[]) {
  const changes = new Map<string, Tables['leaderboard_counts']>();
  const change = (by: number) => (best: Best) => {
    const { board, period } = best;
    const band = bandOf(best.score).low;
    const key = JSON.stringify([board, period, band]);
    changes.set(key, { board, period, band, entries: (changes.get(key)?.entries ?? 0) + by });
  };
  gone.forEach(change(-1));
  come.forEach(change(1));
  // Always in one order, so that two transactions cannot wait for each other.
  const rows = [...changes.keys()].sort().map((key) => changes.get(key)!);
  await inBatches(
    rows.filter(({ entries }) => entries),
    (some) =>
      db
        .insertInto('leaderboard_counts')
        .values(some)
        .onConflict((conflict) =>
          conflict.columns(['board', 'period', 'band']).doUpdateSet((row) => ({
            entries: row('leaderboard_counts.entries', '+', row.ref('excluded.entries')),
          })),
        ),
  );
}

/** Makes a new entry its player's best wherever it is that. */
export async function raiseBests(db: Db, entry: Entry) {
  const offered = asBests(entry);
  const held = await db
    .selectFrom('leaderboard_bests')
    .selectAll()
    .where('player', '=', entry.player)
    .where('board', '=', entry.board)
    .where('period', 'in', ['all', entry.week, entry.day])
    .execute();
  const beaten = held.filter(({ score }) => score < entry.score);
  const standing = held.filter((best) => !beaten.includes(best)).map(({ period }) => period);
  const raised = offered.filter(({ period }) => !standing.includes(period));
  if (!raised.length) return;
  await db
    .insertInto('leaderboard_bests')
    .values(raised)
    .onConflict((conflict) =>
      conflict
        .columns(['player', 'board', 'period'])
        .doUpdateSet({ entry: entry.id, score: entry.score, created_at: entry.created_at }),
    )
    .execute();
  await count(db, beaten, raised);
}

/** Works a player's bests out afresh from their entries. A banned player has none. */
export async function renewBests(db: Db, { ref, banned_at }: Tables['players']) {
  const bests = new Map<string, Best>();
  const entries = db.selectFrom('leaderboard_entries').selectAll().where('player', '=', ref);
  const bestLast = entries.orderBy('score').orderBy('created_at', 'desc');
  for (const best of banned_at ? [] : (await bestLast.execute()).flatMap(asBests)) {
    bests.set(`${best.period}/${best.board}`, best);
  }
  const removal = db.deleteFrom('leaderboard_bests').where('player', '=', ref);
  const gone = await removal.returningAll().execute();
  await inBatches([...bests.values()], (some) => db.insertInto('leaderboard_bests').values(some));
  await count(db, gone, [...bests.values()]);
}
