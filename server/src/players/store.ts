import { randomBytes } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { Tables } from '../database/tables.js';
import type { Player } from './player.js';

type Db = Kysely<Tables>;

export const newRef = () => randomBytes(12).toString('base64url');

/** Stores the player as they now appear. In a transaction, it also locks their row. */
export function savePlayer(db: Db, { id, signed, ...rest }: Player, at: number) {
  const latest = { name: rest.name, picture: rest.picture, browser: rest.browser, seen_at: at };
  return db
    .insertInto('players')
    .values({ ...latest, id, ref: newRef(), signed: signed ? 1 : 0 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(latest))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export const findPlayer = (db: Db, id: string) =>
  db.selectFrom('players').selectAll().where('id', '=', id).executeTakeFirst();

/** In a transaction. An update, since SQLite has no other way to lock. */
export const lockPlayer = (db: Db, by: 'id' | 'ref', value: string) =>
  db
    .updateTable('players')
    .set((row) => ({ seen_at: row.ref('seen_at') }))
    .where(by, '=', value)
    .returningAll()
    .executeTakeFirst();

/** A guest's ban is their browser's, or another name would be enough to get round it. */
export async function isBanned(db: Db, { id, browser }: Pick<Player, 'id' | 'browser'>) {
  const banned = db.selectFrom('players').select('id').where('banned_at', 'is not', null);
  const ownBan = banned.where('id', '=', id);
  const bans = browser ? ownBan.unionAll(banned.where('browser', '=', browser)) : ownBan;
  return !!(await bans.executeTakeFirst());
}
