// Reads a board: its top rows, and any one player's rank.
import type { Kysely } from 'kysely';
import type { LeaderboardRow } from '../../../channels/leaderboard.js';
import type { Tables } from '../database/tables.js';
import { bandOf } from './ranking.js';

type Db = Kysely<Tables>;

/** One board in one period, by their keys. */
export interface Listing {
  readonly board: string;
  readonly period: string;
}

const bestsIn = (db: Db, { board, period }: Listing) =>
  db.selectFrom('leaderboard_bests').where('board', '=', board).where('period', '=', period);

const withPlayers = (db: Db, bests: ReturnType<typeof bestsIn>) =>
  db
    .selectFrom(bests.selectAll().as('bests'))
    .innerJoin('players', 'players.ref', 'bests.player')
    .select(['entry', 'score', 'players.id as player', 'name', 'picture', 'signed'])
    .orderBy('score', 'desc')
    .orderBy('created_at')
    .execute();

type Best = Awaited<ReturnType<typeof withPlayers>>[number];

/** The player's id is for the owner alone: a site's `sub` may be an e-mail address. */
export interface Standing {
  readonly player: string;
  readonly row: LeaderboardRow;
}

const toStanding = ({ entry, player, name, score, signed, picture }: Best, rank: number) => ({
  player,
  row: {
    id: entry,
    rank,
    name,
    score,
    ...(!!signed && { signed: true as const }),
    ...(picture && { picture }),
  },
});

export async function topStandings(db: Db, listing: Listing, rows: number): Promise<Standing[]> {
  const top = bestsIn(db, listing).orderBy('score', 'desc').orderBy('created_at').limit(rows);
  const bests = await withPlayers(db, top);
  const rank = (score: number) => bests.findIndex((best) => best.score === score) + 1;
  return bests.map((best) => toStanding(best, rank(best.score)));
}

/** One more than the number of higher scores: the sum of the bands above, and a count in its own. */
async function rankOf(db: Db, listing: Listing, score: number) {
  const { low, high } = bandOf(score);
  const above = await db
    .selectFrom('leaderboard_counts')
    .select(({ fn }) => fn.sum('entries').as('entries'))
    .where('board', '=', listing.board)
    .where('period', '=', listing.period)
    .where('band', '>', low)
    .executeTakeFirstOrThrow();
  const within = await bestsIn(db, listing)
    .select(({ fn }) => fn.countAll().as('entries'))
    .where('score', '>', score)
    .where('score', '<', high)
    .executeTakeFirstOrThrow();
  return 1 + Number(above.entries) + Number(within.entries);
}

/** The row of the best of these players, by their `ref`s. */
export async function bestRowOf(db: Db, listing: Listing, refs: readonly string[]) {
  if (!refs.length) return null;
  const [best] = await withPlayers(db, bestsIn(db, listing).where('player', 'in', refs));
  return best ? toStanding(best, await rankOf(db, listing, best.score)).row : null;
}

export async function playersOfEntries(db: Db, ids: readonly string[]) {
  if (!ids.length) return [];
  const entries = db.selectFrom('leaderboard_entries').select('player').where('id', 'in', ids);
  return (await entries.execute()).map(({ player }) => player);
}
