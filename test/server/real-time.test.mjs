import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as kit from '../../dist/kit/rules.js';
import { host, join } from './players.mjs';
import {
  complaints,
  games,
  network,
  server,
  settle,
  snapshotsOn,
  startRace,
  ticksOn,
  warned,
} from './race-room.mjs';
import { joinRaw } from './wire.mjs';

describe('A room in real time', { concurrency: true }, () => {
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
    assert.equal(await codeOf({ type: 'trip', seat: 0 }), 'internal-error');
    await server.logged('Tripped.');
    assert.equal(ann.refusals.length, 5);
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

  it('gives a latecomer a snapshot as they get their seat, however recent their last', async () => {
    const ann = await host(server.url, { game: 'race', games });
    await ann.room.start();
    await ticksOn(ann, 1);
    ann.send({ type: 'run', seat: 0, speed: 1 });
    const truth = await join(server.url, ann, { watch: true });
    await truth.until((_, view) => view?.runners[0].speed);
    const raw = await joinRaw(server.url, { code: ann.room.code, name: 'Bo' });
    raw.send({ type: 'sync' });
    const watching = await raw.next('snapshot');
    ann.send({ type: 'run', seat: 0, speed: 0 });
    await truth.until((_, { runners }) => runners[1]);
    raw.send({ type: 'sync' });
    assert.ok((await raw.next('snapshot')).tick > watching.tick);
    raw.socket.close();
    [ann, truth].forEach(({ room }) => room.close());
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

it('has had no client drift or fail', () => {
  assert.deepEqual([warned.mock.callCount(), complaints()], [0, []]);
});
