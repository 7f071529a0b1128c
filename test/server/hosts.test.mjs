// The same games in a room, on a page, in a Worker and in the replay player, with lag.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, before, describe, it } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { Worker } from 'node:worker_threads';
import { bridge, connect } from 'arcade-elements/channels';
import { createRandom, nextBelow, pick } from 'arcade-elements/kit/rules';
import { verify } from 'arcade-elements/models';
import { Playback } from '../../dist/components/replay/playback/playback.js';
import { buildTimeline } from '../../dist/components/replay/playback/timeline.js';
import { games, PULLS, tugOfWar } from '../support/stranger-games.mjs';
import { laggingPort, laggingProxy } from './lag.mjs';
import { bundleConfig } from './outside-games.mjs';
import { host, join } from './players.mjs';
import { startServer } from './server-process.mjs';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];

/** Plays a seat by what it sees, and taps twice now and then. Resolves with all that it heard. */
function sit(channel, game, seat, seed) {
  const heard = { seat, states: [], refusals: [], taps: 0 };
  const send = (detail) =>
    channel.dispatchEvent(new CustomEvent(`${game.name}-intent`, { detail }));
  const chances = new Set();

  function play(state) {
    if (game === tugOfWar) {
      for (; heard.taps < PULLS; heard.taps++) send({ type: 'pull', seat });
      return;
    }
    const chance = JSON.stringify([state.round, state.legal]);
    if (!state.legal.length || chances.has(chance)) return;
    chances.add(chance);
    const random = createRandom(`${seed} ${chance}`);
    const move = pick(random, state.legal);
    heard.taps++;
    for (let tap = nextBelow(random, 2); tap < 2; tap++) send(move);
  }

  channel.addEventListener(`${game.name}-refused`, ({ detail }) => heard.refusals.push(detail));
  channel.addEventListener(`${game.name}-state`, ({ detail }) => {
    heard.states.push(detail);
    if (detail.seat === seat) play(detail);
  });
  channel.dispatchEvent(new CustomEvent(`${game.name}-join`, { detail: { protocol: 1 } }));
  return once(channel, 'game-over').then(([{ detail }]) => ({ ...heard, result: detail }));
}

async function inRoom({ game, seats, seed, lag }, url) {
  const address = await laggingProxy(url, lag);
  const clients = [await host(address, { game: game.name })];
  for (const seat of seats.slice(1)) {
    clients.push(await join(address, clients[0], seat === null ? {} : { name: NAMES[seat] }));
  }
  const playing = clients.map(({ room }) => sit(room.channel, game, room.seat, seed));
  await clients[0].room.start();
  const parties = await Promise.all(playing);
  return { parties, replay: parties[0].result.replay };
}

/** `open` gets each seat with its port, and gives the replay as the model's own side hears it. */
async function overBridges({ game, seats, seed, lag }, open) {
  const pipes = seats.map(() => new MessageChannel());
  const undos = [];
  const playing = seats.map((seat, index) => {
    const channel = new EventTarget();
    const port = laggingPort(pipes[index].port2, lag);
    undos.push(bridge(channel, port, { game: game.name, side: 'view' }));
    return sit(channel, game, seat, seed);
  });
  const replay = await open(
    seats.map((seat, index) => [seat, pipes[index].port1]),
    undos,
  );
  const parties = await Promise.all(playing);
  for (const undo of undos) undo();
  for (const { port2 } of pipes) port2.close();
  return { parties, replay };
}

const onPage = (table, options) =>
  overBridges(table, async (ports, undos) => {
    const { game } = table;
    const channel = new EventTarget();
    undos.push(connect(game.create(options), channel));
    for (const [seat, port] of ports)
      undos.push(bridge(channel, port, { game, side: 'model', seat }));
    return (await once(channel, 'game-over'))[0].detail.replay;
  });

const inWorker = (table, options) =>
  overBridges(table, async (ports, undos) => {
    const worker = new Worker(new URL('hosts-worker.mjs', import.meta.url), {
      workerData: { name: table.game.name, options, ports },
      transferList: ports.map(([, port]) => port),
    });
    undos.push(() => worker.terminate());
    return (await once(worker, 'message'))[0];
  });

async function endInPlayer(game, replay, seat) {
  const timeline = await buildTimeline({ replay, definition: game });
  const channel = new EventTarget();
  let state;
  channel.addEventListener(`${game.name}-state`, ({ detail }) => (state = detail));
  const listener = { moved() {}, failed: assert.ifError };
  const playback = new Playback(timeline, channel, { playing: false, speed: 1, seat }, listener);
  playback.seek(timeline.duration);
  playback.close();
  return state;
}

/** Each view that a seat has in the course of a replay, on a bare model. */
function viewsOf(game, { options, intents, steps }, seat) {
  const model = game.create(options);
  const views = [model.view(seat)];
  for (const [ms, place] of steps) {
    for (let spent = 0; spent < ms; spent++) {
      model.advance(1);
      if (!isDeepStrictEqual(views.at(-1), model.view(seat))) views.push(model.view(seat));
    }
    if (place !== undefined) assert.ok(model.send(intents[place]).ok);
    views.push(model.view(seat));
  }
  return views;
}

async function checkAgainstReplay(game, { parties, replay }) {
  const { result } = verify(replay, { games });
  const moves = replay.steps.flatMap(([, place]) => replay.intents[place] ?? []);
  for (const { seat, states, refusals, taps, result: heard } of parties) {
    assert.deepEqual({ ...heard, replay: null }, { ...result, replay: null });
    assert.equal(moves.filter((move) => move.seat === seat).length, taps, 'each move counts once');
    assert.deepEqual(
      refusals.filter(({ error }) => error.code !== 'stale-state'),
      [],
    );
    for (const whose of new Set([null, seat, ...states.map((state) => state.seat ?? null)])) {
      assert.ok(whose === null || whose === seat, `seat ${seat} has heard seat ${whose}'s state`);
      const [views, seen] = [
        viewsOf(game, replay, whose),
        states.filter((one) => (one.seat ?? null) === whose),
      ];
      let at = 0;
      for (const state of seen) {
        at = views.findIndex((view, index) => index >= at && isDeepStrictEqual(view, state));
        assert.ok(at >= 0, `seat ${seat} saw ${JSON.stringify(state)} out of order, or never`);
      }
      assert.deepEqual(seen.at(-1), views.at(-1));
    }
    assert.deepEqual(await endInPlayer(game, replay, seat), states.at(-1));
  }
}

describe('every host', { timeout: 240_000 }, () => {
  let server;
  before(async () => {
    const config = await bundleConfig("export { games } from './test/support/stranger-games.mjs';");
    server = await startServer({ config });
  });
  after(() => server.stop());

  for (const game of games) {
    for (const [seed, count] of [2, 3, 6].entries()) {
      it(`agrees on ${game.name} for ${count}, with seed ${seed}`, async () => {
        const random = createRandom(seed);
        const seats = [...Array(count).keys(), null];
        const table = { game, seats, seed, lag: () => nextBelow(random, 20) };
        const room = await inRoom(table, server.url);
        const { options } = room.replay;
        const hosts = [room, await onPage(table, options), await inWorker(table, options)];
        for (const played of hosts) await checkAgainstReplay(game, played);
        // In real time, the moment of each input is part of the game.
        if (game === tugOfWar) return;
        const ends = hosts.map(({ parties }) => parties.map(({ states }) => states.at(-1)));
        assert.deepEqual(ends, [ends[0], ends[0], ends[0]]);
      });
    }
  }
});
