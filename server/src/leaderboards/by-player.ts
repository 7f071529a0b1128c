import { sql, type Kysely, type Migration } from 'kysely';
import { guestId } from '../players/player.js';
import type { PlayerTables } from '../players/schema.js';
import { newRef } from '../players/store.js';
import { inBatches } from './batches.js';
import { bandOf } from './ranking.js';
import { UNPRINTED, type LeaderboardTables } from './schema.js';

type Db = Kysely<LeaderboardTables & PlayerTables & { old_names: { name: string; ref: string } }>;

async function createTables({ schema }: Db) {
  await schema.alterTable('leaderboard_entries').renameTo('old_entries').execute();
  await schema
    .createTable('old_names')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('ref', 'text', (column) => column.notNull())
    .execute();
  // A new table, since Postgres leaves the names of a dropped column in its files.
  await schema
    .createTable('leaderboard_entries')
    .addColumn('id', 'text', (column) => column.notNull())
    .addColumn('board', 'text', (column) => column.notNull())
    .addColumn('player', 'text', (column) => column.notNull())
    .addColumn('score', 'double precision', (column) => column.notNull())
    .addColumn('created_at', 'double precision', (column) => column.notNull())
    .addColumn('day', 'text', (column) => column.notNull())
    .addColumn('week', 'text', (column) => column.notNull())
    .addColumn('daily', 'text')
    .addPrimaryKeyConstraint('leaderboard_entries_key', ['id'])
    .execute();
  await schema
    .createTable('leaderboard_bests')
    .addColumn('player', 'text', (column) => column.notNull())
    .addColumn('board', 'text', (column) => column.notNull())
    .addColumn('period', 'text', (column) => column.notNull())
    .addColumn('entry', 'text', (column) => column.notNull())
    .addColumn('score', 'double precision', (column) => column.notNull())
    .addColumn('created_at', 'double precision', (column) => column.notNull())
    .addPrimaryKeyConstraint('leaderboard_bests_key', ['player', 'board', 'period'])
    .execute();
  await schema
    .createTable('leaderboard_prints')
    .addColumn('print', 'text', (column) => column.notNull())
    .addColumn('run', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('leaderboard_prints_key', ['print', 'run'])
    .execute();
}

async function createIndexes({ schema }: Db) {
  const index = (table: string, name: string, columns: string[]) =>
    schema.createIndex(`${table}_by_${name}`).on(table).columns(columns).execute();
  await index('leaderboard_entries', 'player', ['player']);
  await index('leaderboard_bests', 'score', ['board', 'period', 'score desc', 'created_at']);
  await index('leaderboard_prints', 'run', ['run']);
}

/** Names that look the same become one player, who is shown as they last wrote it. */
async function makePlayers(db: Db) {
  const { rows } = await sql<{ name: string; at: number }>`
    select name, max(created_at) as at from old_entries group by name order by at`.execute(db);
  const players = new Map<string, PlayerTables['players']>();
  const names = rows.map(({ name, at }) => {
    const id = guestId(null, name);
    const ref = players.get(id)?.ref ?? newRef();
    const rest = { picture: null, signed: 0, browser: null, banned_at: null } as const;
    players.set(id, { id, ref, name, seen_at: at, ...rest });
    return { name, ref };
  });
  await inBatches([...players.values()], (some) => db.insertInto('players').values(some));
  await inBatches(names, (some) => db.insertInto('old_names').values(some));
}

async function findBests(db: Db) {
  for (const period of [sql.lit('all'), sql.ref('week'), sql.ref('day')]) {
    await sql`
      insert into leaderboard_bests (player, board, period, entry, score, created_at)
      select player, board, period, id, score, created_at from (
        select *, row_number() over (
          partition by player, board, period order by score desc, created_at
        ) as place
        from (select *, cast(${period} as text) as period from leaderboard_entries) as dated
      ) as placed where place = 1`.execute(db);
  }
}

async function countBests(db: Db) {
  const scores = await db
    .selectFrom('leaderboard_bests')
    .select(({ fn }) => ['board', 'period', 'score', fn.countAll().as('count')])
    .groupBy(['board', 'period', 'score'])
    .execute();
  const counts = new Map<string, LeaderboardTables['leaderboard_counts']>();
  for (const { board, period, score, count } of scores) {
    const band = bandOf(score).low;
    const key = JSON.stringify([board, period, band]);
    const entries = (counts.get(key)?.entries ?? 0) + Number(count);
    counts.set(key, { board, period, band, entries });
  }
  await db.deleteFrom('leaderboard_counts').execute();
  await inBatches([...counts.values()], (some) => db.insertInto('leaderboard_counts').values(some));
}

async function migrate(db: Db) {
  await createTables(db);
  await makePlayers(db);
  await sql`
    insert into leaderboard_entries (id, board, player, score, created_at, day, week, daily)
    select id, board, ref, score, created_at, day, week,
      case when board like '%/daily:%' then day end
    from old_entries join old_names on old_names.name = old_entries.name`.execute(db);
  await db.schema.dropTable('old_entries').execute();
  await db.schema.dropTable('old_names').execute();
  await findBests(db);
  await countBests(db);
  await sql`
    insert into leaderboard_prints (print, run)
    select ${sql.lit(UNPRINTED)}, entry from leaderboard_bests where period = 'all'`.execute(db);
  await createIndexes(db);
}

/** Gives each entry to the player of its name, and each board one row for a player. */
export const rankByPlayer: Migration = { up: migrate };
