// `createArcadeServer` in a server of the owner's.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { defineGame } from '../../dist/kit/rules.js';
import { inRoot, readJson } from '../../scripts/lib/project.mjs';
import { createArcadeServer } from '../../server/dist/index.js';
import { run, temporaryFolder } from '../package/packing.mjs';
import { fourInARowConfig } from './outside-games.mjs';
import { allBack, host, playMoves, startMatch } from './players.mjs';
import { post, requireFromServer } from './wire.mjs';

const express = requireFromServer('express');
const { WebSocket, WebSocketServer } = requireFromServer('ws');

/** An Express site with a body parser, routes and sockets of its own. */
async function startSite(t) {
  const app = express().use(express.json());
  app.get('/{*path}', (_request, response) => response.send('The site'));
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  new WebSocketServer({ server }).on('connection', (socket) => socket.close(4000));
  t.after(() => server.close().closeAllConnections());
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

async function attach(t, server, settings) {
  const arcade = await createArcadeServer({
    data: temporaryFolder(),
    logLevel: 'warn',
    ...settings,
  });
  t.after(() => arcade.close());
  arcade.attach(server, '/play/arcade/');
  return arcade;
}

const textAt = async (url) => (await fetch(url)).text();

describe('createArcadeServer', () => {
  it('runs under a path of an Express site, and leaves the rest to it', async (t) => {
    const { server, origin } = await startSite(t);
    const url = `${origin}/play/arcade`;
    const data = temporaryFolder();
    const arcade = await attach(t, server, { data });

    const home = await fetch(url);
    assert.equal(home.url, `${url}/`);
    assert.match(await home.text(), /href="\.\/games\/uno\/online"/);
    assert.match(await textAt(`${url}/games/uno/online`), /src="\.\.\/\.\.\/kit\/loader\.js"/);
    for (const path of ['/', '/health', '/play/arcades']) {
      assert.equal(await textAt(origin + path), 'The site');
    }
    assert.equal((await once(new WebSocket(`${origin}/chat`), 'close'))[0], 4000);

    const players = await startMatch(url, 2, { options: { target: 5000 } });
    await playMoves(players, 3);
    assert.match(await arcade.metrics(), /^arcade_rooms 1$/m);
    await assert.rejects(createArcadeServer({ data }), /one arcade server at a time/);

    await arcade.close();
    assert.equal(await textAt(url), 'The site');
    assert.deepEqual(readdirSync(data), ['arcade.sqlite']);
    await allBack(players, () => attach(t, server, { data }));
    await playMoves(players, 3);
  });

  it('takes games, boards and functions as plain objects', async (t) => {
    const file = join(temporaryFolder(), 'games.mjs');
    writeFileSync(file, await fourInARowConfig());
    const [game] = (await import(pathToFileURL(file))).default.games;
    const { server, origin } = await startSite(t);
    const url = `${origin}/play/arcade`;
    const replay = readJson(inRoot('test/fixtures/replays/simon-classic.json'));
    let onResult;
    const reported = new Promise((resolve) => (onResult = resolve));
    // The kit's bot thinks on a restored copy. A failed bot's stand-in move would need none.
    const restore = t.mock.fn(game.restore);
    await attach(t, server, {
      games: [{ ...game, restore }],
      logLevel: 'error',
      leaderboards: [{ game: 'simon', options: { mode: 'classic' } }],
      checkName: (name) => name !== 'Mallory',
      onResult,
    });

    const ann = await host(url, { game: 'four-in-a-row' });
    await ann.room.send({ type: 'add-bot', level: 'normal' });
    await ann.room.start();
    ann.send({ type: 'drop', seat: 0, column: 3 });
    await ann.until((_, view) => view?.drops.length === 2);
    assert.ok(restore.mock.callCount() > 0);

    const send = (name) => post(url, '/leaderboards/simon', JSON.stringify({ name, replay }));
    assert.equal((await send('Mallory')).error.code, 'bad-name');
    assert.equal((await send('Ann')).status, 201);
    assert.equal((await reported).players[0].name, 'Ann');
  });

  it('lets the site run while it checks a replay of a game that is a plain object', async (t) => {
    let turn = 0;
    const timer = setInterval(() => turn++);
    t.after(() => clearInterval(timer));
    const turnsWithMoves = new Set();
    const slow = defineGame({
      name: 'slow',
      intents: { add: {} },
      setup: () => ({ score: 0 }),
      apply(state) {
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
        turnsWithMoves.add(turn);
        state.score++;
      },
      view: ({ score }) => ({ score }),
      result: ({ score }) => (score < 5 ? null : { score }),
    });
    const model = slow.create();
    while (!model.result()) model.send({ type: 'add' });
    const { server, origin } = await startSite(t);
    await attach(t, server, { games: [slow], leaderboards: [{ game: 'slow' }] });

    turnsWithMoves.clear();
    const body = JSON.stringify({ name: 'Ann', replay: model.replay() });
    assert.equal((await post(`${origin}/play/arcade`, '/leaderboards/slow', body)).status, 201);
    assert.ok(turnsWithMoves.size >= 5);
  });

  it('names a setting that cannot work, and lets the process end after closing', async () => {
    await assert.rejects(createArcadeServer({ origin: [] }), /"origin" is no setting/);
    const folder = temporaryFolder();
    writeFileSync(
      join(folder, 'site.mjs'),
      `import { createServer } from 'node:http';
      import { createRoom } from '${pathToFileURL(inRoot('dist/online/index.js'))}';
      import { createArcadeServer } from '${pathToFileURL(inRoot('server/dist/index.js'))}';
      const arcade = await createArcadeServer();
      const server = createServer();
      arcade.attach(server);
      await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
      const url = 'http://127.0.0.1:' + server.address().port;
      const room = await createRoom(url, { game: 'uno', name: 'Ann' });
      await arcade.close();
      room.close();
      server.close().closeAllConnections();`,
    );
    await run(folder, 'node site.mjs');
  });
});
