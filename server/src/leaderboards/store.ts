import type { Kysely } from 'kysely';
import {
  LeaderboardError,
  type LeaderboardRow,
  type Period,
} from '../../../channels/leaderboard.js';
import type { Tables } from '../database/tables.js';
import { bandOf, periodsAt } from './ranking.js';

const TOP_ROWS = 10;

export interface NewEntry {
  readonly id: string;
  readonly game: string;
  readonly board: string;
  readonly name: string;
  readonly score: number;
  readonly at: number;
  /** For a daily run, its day. */
  readonly onlyOn: string | null;
  /** JSON, gzipped, in base64. */
  readonly replay: string;
}

/** One board in the period that holds the moment `at`. */
export interface Listing {
  readonly game: string;
  readonly board: string;
  readonly period: Period;
  readonly at: number;
}

type Db = Kysely<Tables>;
type StoredEntry = Tables['leaderboard_entries'];

const keyOf = ({ game, board }: Pick<Listing, 'game' | 'board'>) => `${game}/${board}`;

function entriesOf(db: Db, listing: Listing) {
  const { period, at } = listing;
  const entries = db.selectFrom('leaderboard_entries').where('board', '=', keyOf(listing));
  return period === 'all' ? entries : entries.where(period, '=', periodsAt(at)[period]);
}

/** Always in this order, so that two transactions cannot wait for each other. */
function count(db: Db, { board, week, day, score }: StoredEntry, entries: 1 | -1) {
  const band = bandOf(score).low;
  return db
    .insertInto('leaderboard_counts')
    .values(['all', week, day].map((period) => ({ board, period, band, entries })))
    .onConflict((conflict) =>
      conflict
        .columns(['board', 'period', 'band'])
        .doUpdateSet((row) => ({ entries: row('leaderboard_counts.entries', '+', entries) })),
    )
    .execute();
}

/** Gives the entry for this run: the new one, or the one that it already has. */
export function addEntry(db: Db, entry: NewEntry) {
  const { id, name, score, at, onlyOn, replay } = entry;
  const { day, week } = periodsAt(at);
  return db.transaction().execute(async (transaction) => {
    // The key settles a race between processes: the second insert waits for the first.
    const inserted = await transaction
      .insertInto('leaderboard_runs')
      .values({ id, replay })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!inserted) {
      const first = transaction
        .selectFrom('leaderboard_entries')
        .select('name')
        .where('id', '=', id);
      const found = await first.executeTakeFirst();
      if (!found) throw new LeaderboardError('removed', 'The owner has removed this run.');
      return { name: found.name, isNew: false };
    }
    // After the check above, so that a retry that comes after midnight still gets its receipt.
    if (onlyOn && onlyOn !== day) {
      throw new LeaderboardError('wrong-day', `This run is of ${onlyOn}, and today is ${day}.`);
    }
    const stored = { id, board: keyOf(entry), name, score, created_at: at, day, week };
    await transaction.insertInto('leaderboard_entries').values(stored).execute();
    await count(transaction, stored, 1);
    return { name, isNew: true };
  });
}

/** Gives whether there was such an entry. */
export function removeEntry(db: Db, id: string) {
  return db.transaction().execute(async (transaction) => {
    const removal = transaction.deleteFrom('leaderboard_entries').where('id', '=', id);
    const removed = await removal.returningAll().executeTakeFirst();
    if (!removed) return false;
    await transaction
      .updateTable('leaderboard_runs')
      .set({ replay: null })
      .where('id', '=', id)
      .execute();
    await count(transaction, removed, -1);
    return true;
  });
}

export async function findReplay(db: Db, id: string) {
  const runs = db.selectFrom('leaderboard_runs').select('replay');
  return (await runs.where('id', '=', id).executeTakeFirst())?.replay;
}

export async function topRows(db: Db, listing: Listing): Promise<LeaderboardRow[]> {
  const rows = await entriesOf(db, listing)
    .select(['id', 'name', 'score'])
    .orderBy('score', 'desc')
    .orderBy('created_at')
    .limit(TOP_ROWS)
    .execute();
  const rank = (score: number) => rows.findIndex((row) => row.score === score) + 1;
  return rows.map(({ id, name, score }) => ({ id, rank: rank(score), name, score }));
}

/** One more than the number of higher scores: the sum of the bands above, and a count in its own. */
export async function rankOf(db: Db, listing: Listing, score: number) {
  const { low, high } = bandOf(score);
  const above = await db
    .selectFrom('leaderboard_counts')
    .select(({ fn }) => fn.sum('entries').as('entries'))
    .where('board', '=', keyOf(listing))
    .where('period', '=', periodsAt(listing.at)[listing.period])
    .where('band', '>', low)
    .executeTakeFirstOrThrow();
  const within = await entriesOf(db, listing)
    .select(({ fn }) => fn.countAll().as('entries'))
    .where('score', '>', score)
    .where('score', '<', high)
    .executeTakeFirstOrThrow();
  return 1 + Number(above.entries) + Number(within.entries);
}

/** The best of these entries that is in the listing. */
export async function bestOf(db: Db, listing: Listing, ids: readonly string[]) {
  if (!ids.length) return null;
  // By their ids alone: given the board too, a planner may walk all of its index instead.
  const entries = await db
    .selectFrom('leaderboard_entries')
    .selectAll()
    .where('id', 'in', ids)
    .execute();
  const { period, at } = listing;
  const [best] = entries
    .filter(({ board }) => board === keyOf(listing))
    .filter((entry) => period === 'all' || entry[period] === periodsAt(at)[period])
    .sort((a, b) => b.score - a.score || a.created_at - b.created_at);
  if (!best) return null;
  const { id, name, score } = best;
  return { id, rank: await rankOf(db, listing, score), name, score };
}
