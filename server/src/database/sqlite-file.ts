import { closeSync, existsSync, fsyncSync, mkdirSync, openSync } from 'node:fs';
import { renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import Sqlite from 'libsql';
import { messageOf } from '../../../kit/rules/intents.js';
import { isDamage } from './failures.js';

const WAY_OUT = 'Restore a backup, or empty the folder to start with no data.';

const fileIn = (folder: string) => resolve(join(folder, 'arcade.sqlite'));

const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size;

function inspect(path: string) {
  const sqlite = new Sqlite(path, { timeout: 5000 });
  const hasTables = sqlite.prepare('select name from sqlite_schema').all().length > 0;
  const verdict = sqlite.prepare('pragma quick_check(1)').pluck().all().join();
  return { sqlite, hasTables, verdict };
}

/** SQLite itself would take an empty file, or a journal without its file, for a new database. */
function openWhole(path: string) {
  if (sizeOf(path) === 0) throw new Error(`${path} is empty. ${WAY_OUT}`);
  const damaged = (how: string) => new Error(`${path} is damaged (${how}). ${WAY_OUT}`);
  let found;
  try {
    found = inspect(path);
  } catch (cause) {
    if (isDamage(cause)) throw damaged(messageOf(cause));
    throw new Error(`${path} cannot be opened: ${messageOf(cause)}`, { cause });
  }
  if (found.verdict !== 'ok') throw damaged(found.verdict);
  if (found.hasTables) return found.sqlite;
  throw new Error(`${path} is empty. Was it copied without its -wal file? ${WAY_OUT}`);
}

/** Opens the data in a folder, or starts it. Throws rather than start on what is not whole. */
export function openFile(folder: string) {
  // The file holds every hand and deck in play.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const path = fileIn(folder);
  const isNew = !existsSync(path);
  if (isNew && sizeOf(`${path}-wal`)) {
    throw new Error(`${path} is missing, though its -wal file is there. ${WAY_OUT}`);
  }
  if (isNew) closeSync(openSync(path, 'a', 0o600));
  const sqlite = isNew ? new Sqlite(path) : openWhole(path);
  // With `full`, a commit is on the disk before it returns. macOS needs `fullfsync` for that.
  sqlite.exec(`
    pragma busy_timeout = 1000;
    pragma journal_mode = wal;
    pragma synchronous = full;
    pragma fullfsync = on;
    pragma foreign_keys = on;
    pragma secure_delete = on;
  `);
  return sqlite;
}

/** libsql closes a file only once its statements are collected, so the journal is emptied here. */
export function closeFile(sqlite: Sqlite.Database) {
  sqlite.exec('pragma wal_checkpoint(truncate)');
  sqlite.close();
}

/** Writes the data as it is at one moment. `target` is replaced only by a whole copy. */
export function backUp(folder: string, target: string) {
  const path = fileIn(folder);
  if (!existsSync(path)) throw new Error(`There is no ${path}. Name its folder with --data.`);
  if (resolve(target) === path) throw new Error(`${path} is the data itself. Name another file.`);
  const sqlite = openWhole(path);
  const partial = `${target}.${process.pid}.partial`;
  mkdirSync(dirname(target), { recursive: true });
  const file = openSync(partial, 'wx', 0o600);
  try {
    // Unlike SQLite's backup, this does not start again whenever the server writes.
    sqlite.prepare('vacuum into ?').run([partial]);
    fsyncSync(file);
    renameSync(partial, target);
  } finally {
    closeSync(file);
    rmSync(partial, { force: true });
    sqlite.close();
  }
}
