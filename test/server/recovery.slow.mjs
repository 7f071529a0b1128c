import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { describe, it } from 'node:test';
import { verify } from '../../dist/models/index.js';
import { joinRoom } from '../../dist/online/index.js';
import { inRoot, readJson } from '../../scripts/lib/project.mjs';
import { temporaryFolder } from '../package/packing.mjs';
import {
  allBack,
  gather,
  lastEventOf,
  onTurn,
  playMoves,
  playUno,
  startMatch,
  unoBot,
  watch,
} from './players.mjs';
import { startServer } from './server-process.mjs';
import { requireFromServer } from './wire.mjs';

const Sqlite = requireFromServer('libsql');
const openSqlite = (folder) => new Sqlite(joinPath(folder, 'arcade.sqlite'), { timeout: 10_000 });

const config = { limits: { standInSeconds: 600, countdownSeconds: 600 } };

describe('a server on SQLite', () => {
  for (const signal of ['SIGKILL', 'SIGTERM']) {
    it(`goes on after ${signal} with no move lost, to a replay of the whole match`, async (t) => {
      let server = await startServer({ config });
      t.after(() => server.stop());
      const players = await startMatch(server.url, 3, { options: { target: 300 } });
      const waiting = await gather(server.url, 2, { options: { handSize: 5 } });

      // The second time is past the room's first snapshot in mid-match.
      for (const moves of [10, 210]) {
        await playMoves(players, moves);
        const before = players.map(({ view }) => view);
        assert.equal(await server.stop(signal), signal === 'SIGTERM' ? 0 : null);
        assert.doesNotMatch(server.log(), /"level":50/);
        server = await allBack([...players, ...waiting], server.restart);
        assert.deepEqual(
          players.map(({ view }) => view),
          before,
        );
      }

      await playUno(players);
      const [{ replay, ...result }] = players[0].results;
      assert.deepEqual(verify(replay).result, result);
      await waiting[0].room.start();
      assert.equal(waiting[0].view.house.handSize, 5);
    });
  }

  it('makes once a move that was on its way at the crash', async (t) => {
    let server = await startServer({ config });
    t.after(() => server.stop());
    const players = await startMatch(server.url, 2);
    const mover = onTurn(players);
    const last = lastEventOf(mover.view);
    server.child.kill('SIGSTOP');
    mover.send(unoBot(mover.view));
    await server.stop();
    server = await server.restart();
    await mover.until((_, view) => lastEventOf(view) > last);
    assert.deepEqual([await server.metric('arcade_moves_total'), mover.refusals], [1, []]);
  });

  it('shows nobody a move until it is stored', async (t) => {
    const server = await startServer({ config });
    t.after(() => server.stop());
    const players = await startMatch(server.url, 2);
    const mover = onTurn(players);
    const last = lastEventOf(mover.view);

    const sqlite = openSqlite(server.data);
    sqlite.exec('pragma busy_timeout = 10000; begin exclusive');
    mover.send(unoBot(mover.view));
    while (!(await server.metric('arcade_write_failures_total')));
    assert.deepEqual(
      players.map(({ view }) => lastEventOf(view)),
      [last, last],
    );
    sqlite.exec('rollback');
    for (const player of players) await player.until((_, view) => lastEventOf(view) > last);
  });

  it('cannot fork a match that another process has claimed', async (t) => {
    const old = await startServer({ config });
    t.after(() => old.stop());
    const players = await startMatch(old.url, 2);
    const mover = onTurn(players);
    const last = lastEventOf(mover.view);
    openSqlite(old.data).exec(`update rooms set epoch = epoch + 1, owner = 'another'`);

    mover.send(unoBot(mover.view));
    await mover.until(({ connection }) => connection === 'cut-off');
    assert.equal(lastEventOf(mover.view), last);
    // The client comes back and sends it again, to the server that then has the room.
    await mover.until((_, view) => lastEventOf(view) > last);
    assert.match(old.log(), /another process has the room/);
  });

  it('does not start on the schema of a newer release', async () => {
    const server = await startServer();
    await server.stop();
    openSqlite(server.data).exec(`insert into kysely_migration values ('999-later', '2999')`);
    await assert.rejects(server.restart(), /from a newer release/);
  });

  it('remembers who is ready for the next round', async (t) => {
    let server = await startServer({ config });
    t.after(() => server.stop());
    const players = await startMatch(server.url, 2, { options: { handSize: 2, target: 5000 } });
    await playUno(players, ({ phase }) => phase === 'round-over');
    await players[1].room.send({ type: 'ready' });
    players[0].send({ type: 'next-round', seat: 0 });
    await Promise.all(players.map((player) => player.until((_, { round }) => round === 2)));
    await playUno(players, ({ phase }) => phase === 'round-over');
    players[0].send({ type: 'next-round', seat: 0 });
    await players[1].until(({ seats }) => seats[0].ready);
    await server.stop();
    server = await allBack(players, server.restart);
    assert.deepEqual([players[1].view.phase, players[1].status.ready], ['round-over', [0]]);
  });

  it('opens a match that was stored in format 1', async (t) => {
    const { code, tokens, hands } = readJson(inRoot('test/fixtures/server/format-1.json'));
    const data = temporaryFolder();
    const sqlite = openSqlite(data);
    sqlite.exec(readFileSync(inRoot('test/fixtures/server/format-1.sql'), 'utf8'));
    sqlite.exec(`update rooms set used_at = ${Date.now()}`);
    const server = await startServer({ config, data });
    t.after(() => server.stop());

    const players = [];
    for (const token of tokens) players.push(watch(await joinRoom(server.url, code, { token })));
    assert.deepEqual(
      players.map(({ view }) => view.hand),
      hands,
    );
    await playUno(players);
    assert.ok(verify(players[0].results[0].replay).ok);
  });
});
