import assert from 'node:assert/strict';
import { after, before, describe, it, mock } from 'node:test';
import * as kit from '../../dist/kit/rules.js';
import { race } from '../support/real-time-games.mjs';
import { laggingProxy } from './lag.mjs';
import { bundleConfig } from './outside-games.mjs';
import { host, join } from './players.mjs';
import { startServer } from './server-process.mjs';
import { joinRaw } from './wire.mjs';

const game = race(kit);
const games = [game];
const config = await bundleConfig(`
  import * as kit from 'arcade-elements/kit/rules';
  import { race } from './test/support/real-time-games.mjs';
  export default { games: [race(kit)] };`);

const logged = mock.method(console, 'error', () => {});
const warned = mock.method(console, 'warn', () => {});
const complaints = () => logged.mock.calls.map((call) => call.arguments[1].message);

let server;
before(async () => (server = await startServer({ config })));
after(() => server.stop());

/** A round trip of 150 ms with 30 ms of jitter, which can be held up. */
async function network(url = server.url) {
  const random = kit.createRandom('network');
  const link = { heldUntil: 0, down: '' };
  const delayMs = () => Math.max(60 + 30 * kit.nextFraction(random), link.heldUntil - Date.now());
  const keep = (chunk, way) => way === 'down' && (link.down += chunk);
  return Object.assign(link, { url: await laggingProxy(url, delayMs, keep) });
}

const snapshotsOn = (link) => link.down.split('"type":"snapshot"').length - 1;

const ticksOn = (player, count) => {
  const tick = (player.view?.tick ?? 0) + count;
  return player.until((_, view) => view?.tick >= tick);
};

/** Ann and Bo in a running race, and a spectator who has no rules and so sees the server's states. */
async function startRace({ url = server.url, ann: own = { games }, bo: other = { games } } = {}) {
  const [link, boLink] = [await network(url), await network(url)];
  const ann = await host(link.url, { game: 'race', ...own });
  const bo = await join(boLink.url, ann, { name: 'Bo', ...other });
  const truth = await join(url, ann, { watch: true });
  await ann.room.start();
  await Promise.all([ann, bo, truth].map((player) => ticksOn(player, 20)));
  const runner = (seat, test) =>
    truth.until((_, { runners }) => runners[seat] && test(runners[seat]));
  const close = () => [ann, bo, truth].forEach(({ room }) => room.close());
  return { ann, bo, truth, link, runner, close };
}

/** Stops the runners, and waits until all show the places that the server has. */
async function settle(players, truth) {
  for (const { send, room } of players) send({ type: 'run', seat: room.seat, speed: 0 });
  await truth.until((_, { runners }) => runners.every(({ speed, isAway }) => !speed && !isAway));
  const isTrue = (_, { runners }) => JSON.stringify(runners) === JSON.stringify(truth.view.runners);
  await Promise.all(players.map((player) => player.until(isTrue)));
}

describe('A room in real time', { concurrency: 5 }, () => {
  it('starts after a countdown, and has no turns', async () => {
    const ann = await host(server.url, { game: 'race', games });
    await ann.room.start();
    const { countdown, realTime, turn } = ann.room.state;
    assert.deepEqual([countdown.durationMs, realTime, turn, ann.view.tick], [3000, true, null, 0]);
    await ticksOn(ann, 10);
    await ann.until((state) => !state.countdown);
    ann.room.close();
  });

  it('shows an input before the server has it', async () => {
    const { ann, bo, truth, link, runner, close } = await startRace();
    link.heldUntil = Date.now() + 300;
    ann.send({ type: 'run', seat: 0, speed: 5 });
    await ann.until((_, { runners }) => runners[0].speed === 5);
    assert.equal(truth.view.runners[0].speed, 0);
    await runner(0, ({ x }) => x > 200);
    await settle([ann, bo], truth);
    close();
  });

  it('keeps all in step through many inputs, and gives a replay', async () => {
    const { ann, bo, truth, link, close } = await startRace();
    const random = kit.createRandom('inputs');
    for (let count = 0; count < 40; count++) {
      const { send, room } = kit.pick(random, [ann, bo]);
      send({ type: 'run', seat: room.seat, speed: kit.nextBelow(random, 7) - 3 });
      await ticksOn(ann, 1 + kit.nextBelow(random, 5));
    }
    await settle([ann, bo], truth);
    const snapshots = snapshotsOn(link);

    bo.send({ type: 'finish', seat: 1 });
    await bo.until((_, { winner }) => winner !== null);
    assert.equal(bo.room.state.phase, 'over', 'An ending was shown before the server’s word.');
    const [{ replay, ...result }] = await ann.until(() => ann.results.length && ann.results);
    assert.deepEqual(kit.verifyWith(games, replay).result, result);
    assert.deepEqual(ann.view.runners, truth.view.runners);

    await ann.room.start();
    await ann.until((_, { winner, tick }) => winner === null && tick > 5);
    assert.ok(snapshots > 0 && snapshotsOn(link) > snapshots);
    close();
  });

  it('refuses what the schema, the rules or the seat do not allow', async () => {
    const { ann, close } = await startRace();
    const codeOf = async (intent) => (await ann.refusalOf(intent)).code;
    assert.equal(await codeOf({ type: 'run', seat: 0, speed: 'fast' }), 'bad-intent');
    assert.equal(await codeOf({ type: 'run', seat: 0, speed: 9 }), 'too-fast');
    assert.equal(await codeOf({ type: 'run', seat: 1, speed: 1 }), 'not-allowed');
    assert.equal(await codeOf({ type: 'enter', who: 0, seat: 0 }), 'not-allowed');
    assert.equal(ann.refusals.length, 4);
    close();
  });

  it('takes one input a tick from a client that sends more, and refuses the surplus', async () => {
    const { bo, truth, runner, close } = await startRace({ bo: {} });
    const from = truth.view.tick;
    for (let count = 0; count < 80; count++) bo.send({ type: 'step', seat: 1 });
    await bo.until((_, { runners }) => runners[1].steps + bo.refusals.length === 80);
    await runner(1, ({ steps }) => steps > 30);
    assert.equal(bo.refusals[0].error.code, 'over-limit');
    for (const { tick, runners } of truth.states.filter((state) => state.tick > from)) {
      assert.ok(runners[1].steps <= tick - from + 1);
    }
    close();
  });

  it('gives nothing to a client that lies about its seat or its time', async () => {
    const { ann, bo, truth, runner, close } = await startRace();
    const raw = await joinRaw(server.url, { code: ann.room.code, token: bo.room.token });
    raw.send({ type: 'sync' });
    const { tick } = await raw.next('snapshot');
    raw.send([tick, 0, { type: 'finish', seat: 0 }]);
    assert.equal((await raw.next('refused')).error.code, 'not-allowed');
    raw.send([tick - 1000, 1, { type: 'finish', seat: 1 }]);
    raw.send([tick + 1e9, 2, { type: 'step', seat: 1 }]);
    for (let count = 0; count < 40; count++) raw.send([tick + 1e9, 2]);
    assert.equal((await raw.next('refused')).error.code, 'over-limit');
    await runner(1, ({ steps }) => steps);
    const { tick: present, runners, winner } = truth.view;
    assert.ok(winner === null && runners[1].steps <= present - tick - 29);

    raw.send([tick, 'no code']);
    assert.equal((await raw.next('end')).connection, 'closed');
    close();
  });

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

  it('seats a friend at a safe moment, stands in for one who drops out, and waits for the last', async () => {
    const { ann, bo, truth, runner, close } = await startRace();
    ann.send({ type: 'run', seat: 0, speed: 1 });
    await runner(0, ({ speed }) => speed);
    const cy = await join(server.url, ann, { name: 'Cy', games });
    await ticksOn(cy, 40);
    assert.equal(cy.room.seat, null);
    ann.send({ type: 'run', seat: 0, speed: 0 });
    await cy.until(({ seat }, view) => seat === 2 && view.seat === 2);
    cy.send({ type: 'run', seat: 2, speed: 2 });
    await runner(2, ({ x }) => x > 10);
    await settle([ann, bo, cy], truth);

    bo.room.close();
    cy.room.close();
    await runner(1, ({ isAway }) => isAway);
    ann.room.close();
    await truth.until(({ seats }) => seats.every(({ away }) => away));
    const { tick } = truth.view;
    const back = await join(server.url, ann, { token: bo.room.token, games });
    assert.deepEqual([back.view.tick, !!back.room.state.countdown], [tick, true]);
    await runner(1, ({ isAway }) => !isAway);
    back.room.close();
    close();
  });

  it('plays Debris for a team, with no rules given', async () => {
    const link = await network();
    const ann = await host(link.url, { game: 'debris' });
    const bo = await join((await network()).url, ann, { name: 'Bo' });
    await ann.room.start();
    await ticksOn(ann, 10);
    // As a solo game's controller sends them, with no seat.
    for (const { send } of [ann, bo])
      send({ type: 'controls', turn: 0, thrust: true, fire: false });
    await bo.until(
      (_, { seat, ship, ships }) => seat === 1 && ship.thrusting && ships[0].thrusting,
    );
    await ticksOn(ann, 130);
    assert.ok(snapshotsOn(link) > 0);
    assert.deepEqual([ann.refusals, bo.refusals], [[], []]);
    [ann, bo].forEach(({ room }) => room.close());
  });
});

it('has had no client drift or fail so far', () => {
  assert.deepEqual([warned.mock.callCount(), complaints()], [0, []]);
});

describe('A room in real time, when things go wrong', { concurrency: true }, () => {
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
