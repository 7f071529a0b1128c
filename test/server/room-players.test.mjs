import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { describe, it } from 'node:test';
import { joinRoom } from '../../dist/online/index.js';
import { inRoot, readJson } from '../../scripts/lib/project.mjs';
import { temporaryFolder } from '../package/packing.mjs';
import { allBack, host, playUno, startMatch, unoBot, watch } from './players.mjs';
import { CONFIG, resultsOf, roomPlayerCases, SHORT } from './room-players-cases.mjs';
import { startServer } from './server-process.mjs';
import { tokenFor } from './site-tokens.mjs';
import { requireFromServer, startProxy } from './wire.mjs';

const Sqlite = requireFromServer('libsql');

function inSqlite(folder, use) {
  const sqlite = new Sqlite(joinPath(folder, 'arcade.sqlite'), { timeout: 10_000 });
  try {
    return use(sqlite);
  } finally {
    sqlite.close();
  }
}

describe('players in rooms, on SQLite', () => {
  roomPlayerCases(async () => {
    const server = await startServer({ config: CONFIG });
    const read = (sqlite) => sqlite.prepare('select entry from room_log').all();
    const entries = () => inSqlite(server.data, read).map(({ entry }) => entry);
    return { servers: [server], entries };
  });

  it('keeps a seat whose identity has expired, and asks for a fresh one', async (t) => {
    const server = await startServer({ config: CONFIG });
    t.after(() => server.stop());
    const network = await startProxy(server.url);
    const tokens = await Promise.all([{}, { exp: 1 }].map((claims) => tokenFor(claims)));
    const ada = await host(network.url, { identity: () => tokens.shift() });
    network.cut();
    await allBack([ada], network.mend);
    assert.deepEqual([ada.room.seat, tokens], [0, []]);
  });

  it('tells onResult of a match that ended just before a crash, though nobody comes back', async (t) => {
    const first = await startServer({ config: CONFIG });
    const run = (sql) => inSqlite(first.data, (sqlite) => sqlite.exec(sql));
    run(`create trigger stall before insert on results begin select raise(abort, 'no'); end`);
    const players = await startMatch(first.url, 2, SHORT);
    for (const player of players) {
      const move = () => player.view.turn === player.room.seat && player.send(unoBot(player.view));
      player.room.channel.addEventListener('uno-state', ({ detail }) => detail.hand && move());
      move();
    }
    await first.logged('a room failed');
    for (const { room } of players) room.close();
    await first.stop();
    run('drop trigger stall');

    const second = await first.restart();
    t.after(() => second.stop());
    await second.logged(' END');
    assert.deepEqual(
      resultsOf(second)[0].players.map(({ name }) => name),
      ['Ann', 'Bo'],
    );
  });

  it('gives a room that was stored in format 1 looks, an owner and a result', async (t) => {
    const { code, tokens } = readJson(inRoot('test/fixtures/server/format-1.json'));
    const data = temporaryFolder();
    inSqlite(data, (sqlite) => {
      sqlite.exec(readFileSync(inRoot('test/fixtures/server/format-1.sql'), 'utf8'));
      sqlite.exec(`update rooms set used_at = ${Date.now()}`);
    });
    const server = await startServer({ config: CONFIG, data });
    t.after(() => server.stop());

    await assert.rejects(joinRoom(server.url, code, { name: 'Ann' }), { code: 'name-taken' });
    const players = [];
    for (const token of tokens) players.push(watch(await joinRoom(server.url, code, { token })));
    const { seats, host, locked } = players[0].room.state;
    assert.deepEqual(
      [seats.map(({ look }) => look.color), host, locked],
      [['sky', 'coral'], 0, false],
    );
    await playUno(players);
    await server.logged(' END');
    for (const { id } of resultsOf(server)[0].players) assert.match(id, /^guest-/);
  });
});
