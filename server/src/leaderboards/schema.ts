import type { Migration } from 'kysely';

/** In place of a print, this marks a best run from before there were prints. */
export const UNPRINTED = 'unprinted';

/**
 * In all of them, `board` is the game's name, a slash, and the board's id, and
 * `player` is a `ref` of `players`.
 */
export interface LeaderboardTables {
  /** Every run that was ever accepted, so that a removed one cannot be sent again. */
  leaderboard_runs: {
    id: string;
    /** JSON, gzipped, in base64. Null once the owner has removed the entry. */
    replay: string | null;
  };
  leaderboard_entries: {
    id: string;
    board: string;
    player: string;
    score: number;
    created_at: number;
    /** The keys of its periods: on a daily board those of its game, and else of its arrival. */
    day: string;
    week: string;
    /** For a daily run, its day. */
    daily: string | null;
  };
  /** The rows of the boards: each player's best entry in each period. */
  leaderboard_bests: {
    player: string;
    board: string;
    period: string;
    entry: string;
    score: number;
    created_at: number;
  };
  /** What a copy of a run is known by. They outlast its removal. */
  leaderboard_prints: {
    print: string;
    run: string;
  };
  /** How many bests lie in each band of scores, so that a rank need not count them all. */
  leaderboard_counts: {
    board: string;
    period: string;
    band: number;
    entries: number;
  };
}

export const createLeaderboards: Migration = {
  async up({ schema }) {
    await schema
      .createTable('leaderboard_runs')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('replay', 'text')
      .execute();
    await schema
      .createTable('leaderboard_entries')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('board', 'text', (column) => column.notNull())
      .addColumn('name', 'text', (column) => column.notNull())
      .addColumn('score', 'double precision', (column) => column.notNull())
      .addColumn('created_at', 'double precision', (column) => column.notNull())
      .addColumn('day', 'text', (column) => column.notNull())
      .addColumn('week', 'text', (column) => column.notNull())
      .execute();
    for (const period of ['all', 'week', 'day']) {
      await schema
        .createIndex(`leaderboard_entries_by_${period}`)
        .on('leaderboard_entries')
        .columns(['board', ...(period === 'all' ? [] : [period]), 'score desc', 'created_at'])
        .execute();
    }
    await schema
      .createTable('leaderboard_counts')
      .addColumn('board', 'text', (column) => column.notNull())
      .addColumn('period', 'text', (column) => column.notNull())
      .addColumn('band', 'double precision', (column) => column.notNull())
      .addColumn('entries', 'integer', (column) => column.notNull())
      .addPrimaryKeyConstraint('leaderboard_counts_key', ['board', 'period', 'band'])
      .execute();
  },
};
