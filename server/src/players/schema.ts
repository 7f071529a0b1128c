import type { Migration } from 'kysely';

export interface PlayerTables {
  /** Those who have a score or a ban. Whoever only plays in rooms is kept with those rooms. */
  players: {
    id: string;
    /** Random. The large tables name a player by it alone, so an erasure need not rewrite them. */
    ref: string;
    name: string;
    picture: string | null;
    signed: 0 | 1;
    browser: string | null;
    seen_at: number;
    banned_at: number | null;
  };
  /** What `onResult` has yet to hear. */
  results: {
    id: string;
    /** A `FinishedGame`, as JSON. */
    finished: string;
    attempts: number;
    due_at: number;
  };
}

export const createPlayers: Migration = {
  async up({ schema }) {
    await schema
      .createTable('players')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('ref', 'text', (column) => column.notNull().unique())
      .addColumn('name', 'text', (column) => column.notNull())
      .addColumn('picture', 'text')
      .addColumn('signed', 'integer', (column) => column.notNull())
      .addColumn('browser', 'text')
      .addColumn('seen_at', 'double precision', (column) => column.notNull())
      .addColumn('banned_at', 'double precision')
      .execute();
    await schema
      .createIndex('players_banned')
      .on('players')
      .columns(['browser', 'banned_at'])
      .where('banned_at', 'is not', null)
      .execute();
    await schema
      .createTable('results')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('finished', 'text', (column) => column.notNull())
      .addColumn('attempts', 'integer', (column) => column.notNull())
      .addColumn('due_at', 'double precision', (column) => column.notNull())
      .execute();
    await schema.createIndex('results_by_due').on('results').column('due_at').execute();
  },
};
