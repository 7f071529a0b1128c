import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { createRandom, nextFraction } from '../../dist/kit/rules.js';
import { verify } from '../../dist/models/index.js';
import { laggingProxy } from './lag.mjs';
import { host, join } from './players.mjs';
import { startServer } from './server-process.mjs';
import { framesIn, messageIn, post, startProxy } from './wire.mjs';

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

const other = (pad) => (pad === 'red' ? 'blue' : 'red');

/** Waits for the seat's turn in this attempt, and gives the sequence. */
const turnOf = (player, attempt) =>
  player.until((_, view) => view?.attempt === attempt && view.phase === 'listening' && view.shown);

function press(player, pads) {
  const { seat, attempt } = player.view;
  pads.forEach((pad, step) => player.send({ type: 'press', seat, pad, attempt, step }));
}

async function answer(player, attempt, change = (pad) => pad) {
  const pads = await turnOf(player, attempt);
  press(player, pads.map(change));
  return pads;
}

/** A round trip of 150 ms with 60 ms of jitter, which can be held up. */
async function network(name) {
  const random = createRandom(name);
  const link = { heldUntil: 0 };
  const delayMs = () => Math.max(45 + 60 * nextFraction(random), link.heldUntil - Date.now());
  return Object.assign(link, { url: await laggingProxy(server.url, delayMs) });
}

describe('A room of Simon', { concurrency: true }, () => {
  it('puts nobody out for lag or a stall, and is won by the last one in', async () => {
    const [near, far] = [await network('Ann'), await network('Bo')];
    const ann = await host(near.url, { game: 'simon', options: { mode: 'classic' } });
    const bo = await join(far.url, ann, { name: 'Bo' });
    const screen = await join(server.url, ann, { watch: true });
    await ann.room.start();
    await Promise.all([ann, bo].map((player) => answer(player, 1)));

    await screen.until((_, view) => view.attempt === 2);
    far.heldUntil = Date.now() + 4000;
    const [anns, bos] = await Promise.all([ann, bo].map((player) => answer(player, 2)));
    assert.deepEqual(bos, anns);
    await Promise.all([answer(ann, 3, other), answer(bo, 3)]);

    const [result] = await bo.until(() => bo.results.length && bo.results);
    assert.deepEqual([result.winners, result.scores], [[1], [2, 3]]);
    assert.deepEqual(verify(result.replay).result.winners, [1]);
    const lit = screen.states.filter((state) => state.attempt === 2 && state.lit);
    assert.deepEqual(
      lit.map((state) => state.lit),
      anns,
    );
    const sent = await post(server.url, '/leaderboards/simon', {
      name: 'Bo',
      replay: result.replay,
    });
    assert.equal(sent.error.code, 'not-ranked');
  });

  it('sends no pad before its flash, and nothing of another’s answer', async () => {
    const proxies = [await startProxy(server.url), await startProxy(server.url)];
    const ann = await host(server.url, { game: 'simon' });
    const cy = await join(server.url, ann, { name: 'Cy' });
    const bo = await join(proxies[0].url, ann, { name: 'Bo' });
    const screen = await join(proxies[1].url, ann, { watch: true });
    const heard = (proxy) =>
      proxy
        .received()
        .flatMap(framesIn)
        .map((frame) => JSON.stringify(messageIn(frame)));
    await ann.room.start();

    // A refusal must not tell a right guess from a wrong one.
    await bo.until((_, view) => view);
    const guess = (pad) => bo.refusalOf({ type: 'press', seat: 2, pad, attempt: 7 });
    assert.deepEqual(await guess('red'), await guess('blue'));
    assert.equal((await bo.refusalOf({ type: 'save' })).code, 'not-allowed');
    assert.equal((await bo.refusalOf({ type: 'pass', seat: 0 })).code, 'not-allowed');

    await Promise.all([ann, bo, cy].map((player) => answer(player, 1)));
    const pads = await turnOf(bo, 2);
    await screen.until((_, view) => view.attempt === 2 && view.phase === 'listening');
    for (const state of [...bo.states, ...screen.states]) {
      assert.deepEqual(state.shown, pads.slice(0, state.shown.length));
      if (state.phase === 'showing' && state.lit) assert.equal(state.shown.at(-1), state.lit);
    }
    const counts = screen.states
      .filter((state) => state.attempt === 2)
      .map(({ shown }) => shown.length);
    assert.deepEqual(counts, [0, 1, 1, 2, 0]);
    const before = proxies.map(heard);
    assert.doesNotMatch(before.flat().join(), /seed|script|random/i);
    for (const messages of before) {
      const first = messages.find((text) => /"(red|blue)"/.test(text) && !/"refused"/.test(text));
      assert.match(first, /"lit"/);
    }

    await answer(ann, 2);
    await answer(cy, 2, other);
    for (const player of [bo, screen]) {
      await player.until((_, { players }) => !players[0].answering && !players[1].answering);
    }
    const since = proxies.flatMap((proxy, index) => heard(proxy).slice(before[index].length));
    assert.match(since.join(), /answering/);
    assert.doesNotMatch(since.join(), /"(red|blue|right|wrong|step|progress|verdict)"/);
  });

  it('lets someone who was away for a round back in, and goes on without one who has left', async (t) => {
    const impatient = await startServer({ config: { limits: { standInSeconds: 1 } } });
    t.after(() => impatient.stop());
    const proxy = await startProxy(impatient.url);
    const ann = await host(impatient.url, { game: 'simon' });
    const bo = await join(proxy.url, ann, { name: 'Bo' });
    const cy = await join(impatient.url, ann, { name: 'Cy' });
    await ann.room.send({ type: 'set-timer', seconds: 0 });
    await ann.room.start();
    await cy.room.leave();
    proxy.cut();
    await ann.until((_, view) => view.phase === 'listening' && !view.players[1].answering);
    proxy.mend();
    await bo.until(({ connection }) => connection === 'connected');
    await answer(ann, 1);
    const { players } = await ann.until((_, view) => view.phase === 'resting' && view);
    assert.deepEqual(
      players.map(({ verdict }) => verdict),
      ['right', 'passed', 'passed'],
    );
    for (const attempt of [2, 3]) await Promise.all([ann, bo].map((one) => answer(one, attempt)));
    await ann.until((_, view) => view.players[2].outIn === 3);
    assert.equal(ann.view.players[1].outIn, null);
  });

  it('goes on without someone who has put their phone down', async () => {
    const ann = await host(server.url, { game: 'simon' });
    await join(server.url, ann, { name: 'Bo' });
    await ann.room.send({ type: 'set-timer', seconds: 5 });
    await ann.room.start();
    await answer(ann, 1);
    await ann.until((_, view) => view.players[1].verdict === 'passed');
    assert.equal(ann.view.players[1].outIn, null);
  });

  it('seats bots, and takes no option that would tell the sequence', async () => {
    await assert.rejects(host(server.url, { game: 'simon', options: { message: 'Hi' } }), {
      code: 'bad-option',
    });
    const ann = await host(server.url, { game: 'simon' });
    assert.equal(ann.room.state.turnSeconds, 20);
    await ann.room.send({ type: 'add-bot', level: 'hard' });
    await ann.room.start();
    await answer(ann, 1, other);
    assert.deepEqual((await ann.until(() => ann.results[0])).winners, [1]);
  });
});
