import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { applyPatch } from '../../dist/channels/patch.js';
import { createUno } from '../../dist/models/index.js';
import { gather, join, playUno } from './players.mjs';
import { startServer } from './server-process.mjs';
import { framesIn, messageIn, startProxy } from './wire.mjs';

const CARD = /\b(?:(?:red|yellow|green|blue)-(?:\d|skip|reverse|draw2)|wild(?:-draw4|-swap)?)\b/g;
const OPTIONS = { target: 0, sevenZero: true, stacking: 'up', wildDraw4: 'free' };

describe('the bytes that leave the server in a match of three and a spectator', () => {
  let server, clients, replay;

  before(async () => {
    server = await startServer({ env: { LOG_LEVEL: 'trace' } });
    const taps = await Promise.all([0, 1, 2, 3].map(() => startProxy(server.url)));
    const players = await gather(
      taps.map(({ url }) => url),
      3,
      { options: OPTIONS },
    );
    const spectator = await join(taps[3].url, players[0], {});
    await players[0].room.start();
    await Promise.all(players.map((player) => player.until((_, view) => view)));
    await playUno(players);
    await spectator.until(({ phase }) => phase === 'over');
    ({ replay } = players[0].results[0]);
    clients = [...players, spectator].map(({ room }, index) => {
      const streams = taps[index].received();
      const frames = streams.flatMap(framesIn).filter(messageIn);
      room.close();
      return { seat: room.seat, token: room.token, bytes: Buffer.concat(streams), frames };
    });
  });
  after(() => server.stop());

  /** Each of a client's frames, with the game as it really stood then. */
  function* momentsOf({ frames }) {
    const model = createUno(replay.options);
    const moves = replay.steps.map(([, place]) => replay.intents[place]);
    let shared, own;
    for (const frame of frames) {
      const message = messageIn(frame);
      if (message.type === 'update') {
        shared = applyPatch(shared, message.shared);
        own = applyPatch(own, message.own);
      }
      // The deal is version 1.
      while (shared && replay.steps.length - moves.length < shared.version - 1)
        model.send(moves.shift());
      yield { text: frame.toString(), shared, own, model };
    }
    assert.deepEqual(moves, []);
  }

  it('name no card that is not in that client’s own hand or on the table', () => {
    for (const client of clients) {
      const seen = new Set();
      let checked = 0;
      for (const { text, shared, model } of momentsOf(client)) {
        if (model.result()) continue;
        const { hand, discards } = model.view(client.seat);
        if (shared?.view) for (const card of [...hand, ...discards]) seen.add(card);
        for (const card of text.match(CARD) ?? []) {
          assert.ok(seen.has(card), `seat ${client.seat} was sent ${card} in ${text}`);
          checked++;
        }
      }
      assert.ok(checked > 0);
    }
  });

  it('make that client’s view of the game, and hold nothing else', () => {
    for (const client of clients) {
      for (const { shared, own, model } of momentsOf(client)) {
        if (!shared?.view) continue;
        assert.deepEqual(Object.keys(shared).sort(), ['playedFor', 'room', 'version', 'view']);
        assert.equal(shared.playedFor, null);
        assert.deepEqual(shared.view, model.view(null));
        assert.deepEqual(applyPatch(shared.view, own.secrets), model.view(client.seat));
      }
    }
  });

  it('hold the seed only in a player’s last update', () => {
    const { seed } = replay.options;
    for (const client of clients) {
      const times = client.bytes.toString().split(seed).length - 1;
      assert.equal(times, client.seat === null ? 0 : 1);
      for (const { text, model } of momentsOf(client))
        assert.ok(model.result() || !text.includes(seed));
    }
  });

  it('hold a client’s own token, and no other', () => {
    for (const client of clients) {
      for (const { token } of clients.filter((other) => other.token)) {
        assert.equal(client.bytes.includes(token), token === client.token);
      }
    }
  });

  it('and neither the log nor the database has a token', () => {
    const files = readdirSync(server.data).map((name) => readFileSync(joinPath(server.data, name)));
    const stored = Buffer.concat(files);
    assert.ok(stored.includes(replay.options.seed) && server.log().includes('room created'));
    assert.ok(!server.log().includes(replay.options.seed));
    for (const { token } of clients.slice(0, 3)) {
      assert.ok(!stored.includes(token) && !server.log().includes(token));
    }
  });
});
