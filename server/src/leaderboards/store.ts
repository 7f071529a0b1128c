import type { Kysely } from 'kysely';
import { LeaderboardError } from '../../../channels/leaderboard.js';
import type { Tables } from '../database/tables.js';
import type { Player } from '../players/player.js';
import { banned } from '../players/players.js';
import { lockPlayer, savePlayer } from '../players/store.js';
import { raiseBests, renewBests } from './bests.js';
import { takesRuns } from './days.js';
import type { Prints } from './prints.js';
import { periodsAt } from './ranking.js';

/** A run that the server has played through. */
export interface Run {
  /** The same for the same seed, moves and score. */
  readonly id: string;
  readonly board: string;
  readonly score: number;
  /** For a daily run, its day. */
  readonly daily: string | null;
  readonly prints: Prints;
  /** JSON, gzipped, in base64. */
  readonly replay: string;
}

export type Entry = Tables['leaderboard_entries'];
type Db = Kysely<Tables>;

/** How the tables name a board. */
export const boardKey = (game: string, board: string) => `${game}/${board}`;

export const isDailyBoard = (key: string) => /^[^/]+\/daily:/.test(key);

const removed = () => new LeaderboardError('removed', 'The owner has removed this run.');

export const findEntry = (db: Db, id: string) =>
  db.selectFrom('leaderboard_entries').selectAll().where('id', '=', id).executeTakeFirst();

/** The entry that this run is, or that it is someone else's copy of. Throws if that was removed. */
async function findOriginal(db: Db, run: Run, player: string) {
  const prints = db.selectFrom('leaderboard_prints').where('print', 'in', run.prints.sought);
  const runs = await db
    .selectFrom('leaderboard_runs')
    .leftJoin('leaderboard_entries', 'leaderboard_entries.id', 'leaderboard_runs.id')
    .select(['leaderboard_runs.id', 'player'])
    .where('leaderboard_runs.id', 'in', [
      run.id,
      ...(await prints.select('run').execute()).map((print) => print.run),
    ])
    .execute();
  if (runs.some((other) => other.player === null)) throw removed();
  const original =
    runs.find(({ id }) => id === run.id) ?? runs.find((other) => other.player !== player);
  return original && findEntry(db, original.id);
}

/** In a transaction. Gives the run's entry: a new one, or the one that it has already. */
export async function addEntry(db: Db, run: Run, player: Player, at: number) {
  const { id, board, score, daily, replay } = run;
  const { ref, banned_at } = await savePlayer(db, player, at);
  if (banned_at) throw banned();
  const known = (entry: Entry) => ({ entry, isNew: false, isOwn: entry.player === ref });
  const original = await findOriginal(db, run, ref);
  if (original) return known(original);
  // After the check above, so that a late retry still gets its receipt.
  if (daily && !takesRuns(daily, at)) {
    throw new LeaderboardError('wrong-day', `This run is of ${daily}, which is today nowhere.`);
  }
  // The key settles a race between processes: the second insert waits for the first.
  const inserted = await db
    .insertInto('leaderboard_runs')
    .values({ id, replay })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!inserted) return known((await findOriginal(db, run, ref))!);

  const { day, week } = periodsAt(daily && isDailyBoard(board) ? Date.parse(daily) : at);
  const entry = { id, board, player: ref, score, created_at: at, day, week, daily };
  await db.insertInto('leaderboard_entries').values(entry).execute();
  await addPrints(db, id, run.prints);
  await raiseBests(db, entry);
  return { entry, isNew: true, isOwn: true };
}

export async function addPrints(db: Db, run: string, { claimed }: Prints) {
  if (!claimed.length) return;
  await db
    .insertInto('leaderboard_prints')
    .values(claimed.map((print) => ({ print, run })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Gives whether there was such an entry. Its player's next best takes its place. */
export function removeEntry(db: Db, id: string) {
  return db.transaction().execute(async (transaction) => {
    const entry = await findEntry(transaction, id);
    const player = entry && (await lockPlayer(transaction, 'ref', entry.player));
    if (!player) return false;
    await transaction.deleteFrom('leaderboard_entries').where('id', '=', id).execute();
    await transaction
      .updateTable('leaderboard_runs')
      .set({ replay: null })
      .where('id', '=', id)
      .execute();
    await renewBests(transaction, player);
    return true;
  });
}

export const entriesOf = (db: Db, ref: string) =>
  db.selectFrom('leaderboard_entries').where('player', '=', ref);

/** In a transaction that has locked the player. */
export async function eraseEntries(db: Db, player: Tables['players']) {
  const ids = entriesOf(db, player.ref).select('id');
  await db.deleteFrom('leaderboard_prints').where('run', 'in', ids).execute();
  await db.deleteFrom('leaderboard_runs').where('id', 'in', ids).execute();
  await db.deleteFrom('leaderboard_entries').where('player', '=', player.ref).execute();
  await renewBests(db, player);
}

/** Gzipped JSON. */
export async function findReplay(db: Db, id: string) {
  const runs = db.selectFrom('leaderboard_runs').select('replay');
  const found = await runs.where('id', '=', id).executeTakeFirst();
  return found?.replay ? Buffer.from(found.replay, 'base64') : null;
}

export async function hasPlayedDaily(db: Db, ref: string, { board, daily }: Entry) {
  const same = entriesOf(db, ref).where('board', '=', board).where('daily', '=', daily);
  return !!(await same.select('id').limit(1).executeTakeFirst());
}
