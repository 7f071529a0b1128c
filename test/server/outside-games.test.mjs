import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { bundleConfig, fourInARowConfig } from './outside-games.mjs';
import { host, join, playMoves, startMatch } from './players.mjs';
import { startServer } from './server-process.mjs';

describe('Four in a Row, with no server code of its own', () => {
  const game = 'four-in-a-row';
  let server;
  before(async () => (server = await startServer({ config: await fourInARowConfig() })));
  after(() => server.stop());

  it('is played to its end by two people, across a crash', async () => {
    const players = await startMatch(server.url, 2, { game });
    const third = await join(server.url, players[0], { name: 'Cy' });
    assert.deepEqual([third.room.seat, third.room.state.maxSeats], [null, 2]);
    assert.deepEqual(third.room.state.turn.seats, [0]);
    assert.equal((await players[0].refusalOf({ type: 'start', seat: 0 })).code, 'not-allowed');

    for (let move = 0; move < 7; move++) {
      if (move === 3) {
        await server.stop();
        await players[1].until(({ connection }) => connection === 'cut-off');
        server = await server.restart();
      }
      const seat = move % 2;
      await players[seat].until(
        ({ connection }, { drops }) => connection === 'connected' && drops.length === move,
      );
      players[seat].send({ type: 'drop', seat, column: seat });
      await players[seat].until((_, { drops }) => drops.length > move);
    }
    const [{ winners, replay }] = players[0].results;
    assert.deepEqual([winners, replay.steps.length], [[0], 7]);
  });

  it('is played by a bot in either seat', async () => {
    const ann = await host(server.url, { game });
    await ann.room.send({ type: 'add-bot' });
    await ann.room.send({ type: 'order', ids: [1, 0] });
    await ann.room.start();
    await ann.until((_, { drops }) => drops.length === 1);
    ann.send({ type: 'drop', seat: 1, column: 0 });
    await ann.until((_, { drops }) => drops.length === 3);
  });
});

/** Two seats count in turn. The host's `bot` option says what its bots do. */
const COUNTING = `
  import { defineGame } from 'arcade-elements/kit/rules';
  import * as v from 'valibot';
  import { isMainThread } from 'node:worker_threads';
  const move = { seat: v.number(), by: v.optional(v.string(), 'legal') };
  const rules = {
    options: { bot: v.optional(v.string()), rest: v.optional(v.number(), 0) },
    intents: { count: move, fail: move },
    moves: ['count', 'fail'],
    setup: ({ bot, rest }) => ({ bot, rest, left: 0, counts: [] }),
    apply(state, { type, by }) {
      state.counts.push(by);
      state.left = state.rest;
      if (type === 'fail') throw new Error('The deck is ace, two, three.');
      return true;
    },
    view: ({ bot, counts, left }) => ({ bot, counts: [...counts], resting: left > 0 }),
    legal: ({ counts }, seat) => (counts.length % 2 === seat ? [{ type: 'count', seat }] : []),
    result: () => null,
    save: { open: ({ bot, rest, left, counts }) => ({ bot, rest, left, counts }) },
    clock: { advance: (state, ms) => state.left > 0 && (state.left -= ms) <= 0, wakeInMs: ({ left }) => (left > 0 ? left : null) },
    online: { hostOptions: ['bot', 'rest'] },
  };
  const create = (level) => ({ bot, counts }) => {
    if (bot === 'broods' && level === 'hard') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 6000);
    if (bot === 'broods') return { type: 'count', seat: 1, by: level };
    if (bot === 'throws') throw new Error('No idea.');
    const seat = counts.length % 2;
    return { type: 'count', seat: bot === 'cheats' ? 1 - seat : seat, by: isMainThread ? 'main' : 'worker' };
  };
  export const games = [
    defineGame({ ...rules, name: 'counting', bots: { create, turns: () => [] } }),
    defineGame({ ...rules, name: 'botless' }),
  ];`;

describe('a game with faults', { concurrency: true }, () => {
  const game = 'counting';
  let server;
  before(async () => {
    const config = await bundleConfig(COUNTING);
    server = await startServer({ config });
  });
  after(() => server.stop());

  for (const [bot, by, what] of [
    ['plays', 'worker', 'thinks off the event loop'],
    ['throws', 'legal', 'that throws is replaced by a legal move'],
    ['cheats', 'legal', 'that moves for another seat is replaced by a legal move'],
  ]) {
    it(`its bot ${what}`, async () => {
      const ann = await host(server.url, { game, options: { bot } });
      await ann.room.send({ type: 'add-bot', level: 'hard' });
      await ann.room.start();
      ann.send({ type: 'count', seat: 0 });
      assert.equal(await ann.until((_, { counts }) => counts[1]), by);
    });
  }

  it('has a legal move made for someone who has left, if it has no bots', async () => {
    const [ann, bo] = await startMatch(server.url, 2, { game: 'botless' });
    await ann.room.leave();
    await bo.until((_, { counts }) => counts.length === 1);
    await bo.room.send({ type: 'lobby' });
    await assert.rejects(bo.room.send({ type: 'add-bot' }), { code: 'not-allowed' });
  });

  it('has its hard bots hold up no other room, and hurry once they have had to wait', async () => {
    const own = await startServer({ config: await bundleConfig(COUNTING) });
    async function against(level, bot = 'broods') {
      const ann = await host(own.url, { game, options: { bot } });
      await ann.room.send({ type: 'add-bot', level });
      await ann.room.start();
      return ann;
    }
    function answerIn(ann) {
      ann.send({ type: 'count', seat: 0 });
      return ann.until((_, { counts }) => counts[1]);
    }
    // Threads start when they are first needed.
    for (const level of ['hard', 'easy']) await answerIn(await against(level, 'plays'));

    const rooms = await Promise.all(
      [...Array(6).fill('hard'), 'easy'].map((level) => against(level)),
    );
    const answers = rooms.map(answerIn);
    assert.equal(await Promise.race(answers), 'easy');
    assert.deepEqual(new Set(await Promise.all(answers)), new Set(['hard', 'normal', 'easy']));
    await own.stop();
  });

  it('has its clock run', async () => {
    const [ann] = await startMatch(server.url, 2, { game, options: { rest: 100 } });
    ann.send({ type: 'count', seat: 0 });
    await ann.until((_, { counts, resting }) => counts.length && !resting);
    assert.ok(ann.states.some(({ resting }) => resting));
  });

  it('undoes a rule that throws, and tells only the log why', async () => {
    const bystanders = await startMatch(server.url, 2);
    const [ann, bo] = await startMatch(server.url, 2, { game });
    const error = await ann.refusalOf({ type: 'fail', seat: 0, by: 'half' });
    assert.equal(error.code, 'internal-error');
    assert.doesNotMatch(error.message, /deck/);
    await server.logged('The deck is');
    ann.send({ type: 'count', seat: 0, by: 'Ann' });
    await bo.until((_, { counts }) => counts.length);
    assert.deepEqual(bo.view.counts, ['Ann']);
    await playMoves(bystanders, 3);
  });
});
