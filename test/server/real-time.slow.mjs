import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as kit from '../../dist/kit/rules.js';
import { race } from '../support/real-time-games.mjs';
import { host } from './players.mjs';
import {
  complaints,
  config,
  games,
  server,
  settle,
  snapshotsOn,
  startRace,
  ticksOn,
} from './race-room.mjs';
import { startServer } from './server-process.mjs';

describe('A room in real time, when things go wrong', { concurrency: true }, () => {
  it('catches up after a stall of five seconds, with only the last input of it', async () => {
    const { ann, bo, truth, link, runner, close } = await startRace();
    link.heldUntil = Date.now() + 5000;
    for (let count = 0; count < 20; count++) {
      ann.send({ type: 'run', seat: 0, speed: 1 + (count % 2) });
      await ticksOn(bo, 3);
    }
    ann.send({ type: 'run', seat: 0, speed: 3 });
    await ann.until(({ lagging }) => lagging);
    await runner(0, ({ isAway }) => isAway);
    assert.ok(truth.room.state.seats[0].standIn);

    await runner(0, ({ speed, isAway }) => speed === 3 && !isAway);
    assert.ok(
      truth.view.runners[0].changes <= 2,
      `${truth.view.runners[0].changes} inputs counted`,
    );
    await ann.until(({ lagging }) => !lagging);
    await settle([ann, bo], truth);
    close();
  });

  it('has every bot move, and ends a match whose clock keeps throwing', async () => {
    const ann = await host(server.url, { game: 'applause' });
    for (const level of ['easy', 'easy']) await ann.room.send({ type: 'add-bot', level });
    await ann.room.start();
    await ann.until((_, { claps }) => claps[1] > 1 && claps[2] > 1);
    ann.send({ type: 'spoil', seat: 0 });
    await ann.until(({ phase }) => phase === 'lobby');
    await server.logged('a match keeps failing');
    ann.room.close();
  });

  it('repairs a client that has drifted', async () => {
    // Wrong in a few ticks, and never again.
    const drifting = race(kit, { stride: ({ runners }) => (runners[0].x < 10 ? 7 : 1) });
    const { ann, bo, truth, link, runner, close } = await startRace({ ann: { games: [drifting] } });
    ann.send({ type: 'run', seat: 0, speed: 1 });
    await runner(0, ({ x }) => x > 20);
    await settle([ann, bo], truth);
    assert.ok(snapshotsOn(link) > 1);
    close();
  });

  it('sends states to a client whose rules are not the server’s', async () => {
    const other = race(kit, { stride: () => 2 });
    const { ann, bo, truth, close } = await startRace({ ann: { games: [other] } });
    ann.send({ type: 'run', seat: 0, speed: 1 });
    await ann.until(() => complaints().length);
    assert.deepEqual(complaints(), ['Its rules play differently here than on the server.']);
    await settle([ann, bo], truth);
    close();
  });

  it('is back after kill -9 with a countdown, at most a second behind, and keeps a result', async () => {
    let own = await startServer({ config });
    const { ann, bo, truth, runner, close } = await startRace({ url: own.url });
    ann.send({ type: 'step', seat: 0 });
    ann.send({ type: 'run', seat: 0, speed: 1 });
    await runner(0, ({ x }) => x > 100);
    ann.send({ type: 'run', seat: 0, speed: 0 });
    await runner(0, ({ speed }) => !speed);
    const crash = async () => {
      await own.stop();
      await Promise.all([ann, truth].map((one) => one.until((s) => s.connection === 'cut-off')));
      own = await own.restart();
    };
    await crash();
    const { tick } = truth.view;
    await truth.until(({ connection, countdown }) => connection === 'connected' && countdown);
    assert.ok(tick - truth.view.tick <= 60, `${tick - truth.view.tick} ticks are lost`);
    // The key was let go just before the crash, and must not stay down.
    await ticksOn(truth, 30);
    await runner(0, ({ speed }) => !speed);
    await settle([ann, bo], truth);
    assert.equal(truth.view.runners[0].steps, 1);

    ann.send({ type: 'finish', seat: 0 });
    await ann.until(() => ann.results.length);
    await crash();
    const { phase, result } = await ann.until((state) => state.connection === 'connected' && state);
    assert.deepEqual([phase, result.winners], ['over', [0]]);
    assert.ok(kit.verifyWith(games, result.replay).ok);
    close();
    await own.stop();
  });
});
