// What the server acknowledges is in its SQLite file, whatever happens to the file or the disk.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { describe, it } from 'node:test';
import { promisify } from 'node:util';
import { temporaryFolder } from '../package/packing.mjs';
import { allBack, host, join, lastEventOf, playMoves, startMatch } from './players.mjs';
import { CLI, startServer, UNSET } from './server-process.mjs';
import { requireFromServer } from './wire.mjs';

const Sqlite = requireFromServer('libsql');
const fileIn = (folder) => joinPath(folder, 'arcade.sqlite');
const openSqlite = (folder) => new Sqlite(fileIn(folder), { timeout: 10_000 });
const run = promisify(execFile);

const config = { limits: { standInSeconds: 600, countdownSeconds: 600 } };
const LONG = { options: { target: 5000 } };

async function start(t, options) {
  const server = await startServer({ config, ...options });
  t.after(() => server.stop());
  return server;
}

const healthOf = async ({ url }) => (await fetch(`${url}/health`)).status;
const viewsOf = (players) => players.map(({ view }) => view);
const seatOn = ({ url }, player) => join(url, player, { token: player.room.token });

async function assertSurvivesCrash(t, server, players) {
  const views = viewsOf(players);
  await server.stop();
  const next = await allBack(players, server.restart);
  t.after(() => next.stop());
  assert.deepEqual(viewsOf(players), views);
}

describe('the SQLite file', () => {
  it('gets the writes that follow a refusal for a lock', async (t) => {
    const server = await start(t);
    const sqlite = openSqlite(server.data);
    sqlite.exec('begin immediate');
    const [, health] = await Promise.all([
      assert.rejects(host(server.url), { code: 'unavailable' }),
      healthOf(server),
    ]);
    assert.equal(health, 503);
    sqlite.exec('rollback');

    const players = await startMatch(server.url, 2, LONG);
    await playMoves(players, 5);
    assert.equal(await healthOf(server), 200);
    await assertSurvivesCrash(t, server, players);
  });

  it('holds moves back on a full disk, and takes them once there is space', async (t) => {
    if (process.platform !== 'linux') return t.skip('It needs prlimit.');
    const server = await start(t);
    const players = await startMatch(server.url, 2, LONG);
    const limitFiles = (bytes) =>
      run('prlimit', [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
    await limitFiles(statSync(`${fileIn(server.data)}-wal`).size);
    const views = viewsOf(players);
    const moving = playMoves(players, 1);
    await server.logged('waiting for the database');
    assert.equal(await healthOf(server), 503);
    await assert.rejects(host(server.url), { code: 'unavailable' });
    assert.deepEqual(viewsOf(players), views);

    await limitFiles('unlimited');
    await moving;
    await playMoves(players, 5);
    await assertSurvivesCrash(t, server, players);
  });

  it('lets one refused write harm only its room', async (t) => {
    const server = await start(t);
    const players = await startMatch(server.url, 2, LONG);
    const { room } = await host(server.url);
    openSqlite(server.data).exec(`
      create trigger refuse before insert on room_log when new.code = '${room.code}'
      begin select raise(abort, 'not this one'); end`);
    await Promise.all([
      assert.rejects(room.send({ type: 'add-bot' }), { code: 'internal-error' }),
      playMoves(players, 10),
    ]);
    assert.equal(room.state.seats.length, 1);
  });

  it('is the only file after a clean stop, and holds everything', async (t) => {
    const server = await start(t);
    const players = await startMatch(server.url, 2, LONG);
    await playMoves(players, 5);
    assert.equal(await server.stop('SIGTERM'), 0);
    assert.deepEqual(readdirSync(server.data), ['arcade.sqlite']);
    const data = temporaryFolder();
    copyFileSync(fileIn(server.data), fileIn(data));
    assert.deepEqual((await seatOn(await start(t, { data }), players[0])).view, players[0].view);
  });

  it('is backed up while the server is busy, and restored', async (t) => {
    const server = await start(t);
    const players = await startMatch(server.url, 2, LONG);
    await playMoves(players, 5);
    const before = lastEventOf(players[0].view);
    const data = temporaryFolder();
    const backUp = (from) =>
      run(process.execPath, [CLI, 'backup', fileIn(data), '--data', from], { env: UNSET });

    let isDone = false;
    const backingUp = backUp(server.data).finally(() => (isDone = true));
    for (let moves = 0; !isDone && moves < 500; moves++) await playMoves(players, 1);
    await backingUp;
    await assert.rejects(backUp(temporaryFolder()), /There is no .*arcade.sqlite/);
    assert.deepEqual(readdirSync(data), ['arcade.sqlite']);

    const { view } = await seatOn(await start(t, { data }), players[0]);
    assert.ok(lastEventOf(view) >= before);
    const seen = players[0].states.findLast((state) => lastEventOf(state) === lastEventOf(view));
    assert.deepEqual(view.hand, seen.hand);
  });

  it('makes the server unhealthy when a table is gone', async (t) => {
    const server = await start(t);
    openSqlite(server.data).exec('drop table room_log');
    assert.equal(await healthOf(server), 503);
  });

  it('stops the server with the cause when it is not whole', async (t) => {
    const server = await start(t);
    await host(server.url);
    const withoutJournal = readFileSync(fileIn(server.data));
    await server.stop('SIGTERM');
    const whole = readFileSync(fileIn(server.data));
    const foreign = temporaryFolder();
    openSqlite(foreign).exec(`
      create table kysely_migration (name text, timestamp text);
      insert into kysely_migration values ('add-users', '2020-01-01')`);

    for (const [name, bytes, message] of [
      ['', '', /arcade.sqlite is empty/],
      ['', withoutJournal, /is empty. Was it copied without its -wal/],
      ['', 'Not a database, but some text.', /is damaged/],
      ['', whole.subarray(0, whole.length / 2), /is damaged/],
      ['', Buffer.from(whole).fill(7, whole.length - 8192), /is damaged/],
      ['-wal', 'journal', /is missing, though its -wal/],
      ['', readFileSync(fileIn(foreign)), /another application’s/],
    ]) {
      const data = temporaryFolder();
      writeFileSync(fileIn(data) + name, bytes);
      await assert.rejects(startServer({ data }), message);
    }
  });
});
