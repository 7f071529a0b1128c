import type { Migration } from 'kysely';
import { rankByPlayer } from '../leaderboards/by-player.js';
import { createLeaderboards } from '../leaderboards/schema.js';
import { createPlayers } from '../players/schema.js';

/** Run in the order of their names, on SQLite and on Postgres. A released one never changes. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-rooms': {
    async up({ schema }) {
      await schema
        .createTable('rooms')
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('epoch', 'integer', (column) => column.notNull())
        .addColumn('owner', 'text')
        .addColumn('claimed_at', 'double precision', (column) => column.notNull())
        .addColumn('used_at', 'double precision', (column) => column.notNull())
        .execute();
      await schema.createIndex('rooms_by_owner').on('rooms').column('owner').execute();
      await schema.createIndex('rooms_by_use').on('rooms').column('used_at').execute();
      await schema
        .createTable('room_log')
        .addColumn('code', 'text', (column) =>
          column.notNull().references('rooms.code').onDelete('cascade'),
        )
        .addColumn('seq', 'integer', (column) => column.notNull())
        .addColumn('entry', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('room_log_key', ['code', 'seq'])
        .execute();
    },
  },
  '002-leaderboards': createLeaderboards,
  '003-players': createPlayers,
  '004-processes': {
    async up({ schema }) {
      await schema
        .createTable('processes')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('host', 'text', (column) => column.notNull())
        .addColumn('pid', 'integer', (column) => column.notNull())
        .addColumn('in_cluster', 'integer', (column) => column.notNull())
        .addColumn('seen_at', 'double precision', (column) => column.notNull())
        .execute();
    },
  },
  '005-boards-by-player': rankByPlayer,
};
