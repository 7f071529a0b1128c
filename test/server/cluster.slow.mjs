// Several processes on a real Redis and a real Postgres, with the faults that a cluster meets.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { after, afterEach, before, describe, it } from 'node:test';
import { verify } from '../../dist/models/index.js';
import { joinRoom } from '../../dist/online/index.js';
import { startPostgres, startRedis } from '../support/databases.mjs';
import {
  allBack,
  host,
  join,
  lastEventOf,
  onTurn,
  playMoves,
  playUno,
  startMatch,
  unoBot,
} from './players.mjs';
import { startServer } from './server-process.mjs';
import { joinRaw, startProxy } from './wire.mjs';

/** What the manual promises after a crash. */
const BACK_WITHIN_MS = 10_000;
/** Longer than ioredis, by default, keeps a command before it fails it. */
const OUTAGE_MS = 15_000;
const LONG = { options: { target: 5000 } };

describe('a cluster', () => {
  let redis, postgres;
  const running = [];
  before(async () => ([redis, postgres] = await Promise.all([startRedis(), startPostgres()])));
  afterEach(() => Promise.all(running.splice(0).map((server) => server.stop())));
  after(() => Promise.all([redis.close(), postgres.close()]));

  async function startProcess(limits, env) {
    const server = await startServer({
      config: { limits: { standInSeconds: 600, countdownSeconds: 600, ...limits } },
      env: { REDIS_URL: redis.url, DATABASE_URL: postgres.url, ...env },
    });
    running.push(server);
    return server;
  }
  const startProcesses = (length, limits) =>
    Promise.all(Array.from({ length }, () => startProcess(limits)));

  /** Players who reach the cluster through a load balancer. The first process has their room. */
  async function balancedMatch(servers, request = LONG) {
    const balancer = await startProxy(...servers.map(({ url }) => url));
    const players = await startMatch(balancer.url, 3, request);
    await playMoves(players, 10);
    return { balancer, players, views: players.map(({ view }) => view) };
  }

  const assertUnchanged = (players, views) =>
    assert.deepEqual(
      players.map(({ view }) => view),
      views,
    );

  async function timeComingBack(t, players) {
    const started = performance.now();
    await allBack(players, () => {});
    const ms = Math.round(performance.now() - started);
    t.diagnostic(`back in ${ms} ms`);
    assert.ok(ms < BACK_WITHIN_MS, `${ms} ms`);
  }

  it('migrates once, and serves a room through any process', async () => {
    const servers = await startProcesses(3);
    const logs = servers.map((server) => server.log()).join();
    assert.equal(logs.match(/"migration":"001-rooms"/g).length, 1);
    const players = await startMatch(
      servers.map(({ url }) => url),
      3,
      { options: { target: 0 } },
    );
    await assert.rejects(join(servers[1].url, players[0], { name: 'Ann' }), { code: 'name-taken' });
    await playUno(players);
    const rooms = await Promise.all(servers.map((server) => server.metric('arcade_rooms')));
    assert.deepEqual(rooms, [1, 0, 0]);
  });

  for (const signal of ['SIGKILL', 'SIGTERM']) {
    it(`goes on in another process after ${signal}, with no move lost`, async (t) => {
      const servers = await startProcesses(2);
      const { players, views } = await balancedMatch(servers, { options: { target: 100 } });
      servers[0].child.kill(signal);
      await timeComingBack(t, players);
      assertUnchanged(players, views);
      await playUno(players);
      assert.ok(verify(players[0].results[0].replay).ok);
    });
  }

  it('makes one room of thirty simultaneous recoveries', async () => {
    const [first, ...others] = await startProcesses(4);
    const players = await startMatch(first.url, 2, LONG);
    await first.stop();
    const arrivals = Array.from({ length: 30 }, (_, index) =>
      join(others[index % 3].url, players[0]),
    );
    const spectators = await Promise.all(arrivals);
    for (const spectator of spectators) await spectator.until((state) => state.spectators === 30);
    const claims = await Promise.all(others.map((one) => one.metric('arcade_room_claims_total')));
    assert.deepEqual(claims.sort(), [0, 0, 1]);
  });

  it('lets no frozen process fork a match when it wakes', async (t) => {
    const [frozen, other] = await startProcesses(2);
    const { balancer, players, views } = await balancedMatch([frozen, other]);
    const { code } = players[0].room;
    const mover = onTurn(players);
    const move = unoBot(mover.view);
    // A socket that stays on the frozen process, with a move in it.
    const stuck = await joinRaw(frozen.url, { code, token: mover.room.token });
    const staying = players.filter((player) => player !== mover);
    frozen.child.kill('SIGSTOP');
    balancer.targets = [other.url];
    balancer.cut();
    balancer.mend();
    stuck.send({ type: 'move', version: stuck.version, intent: move });
    await allBack(staying, () => {});
    players[players.indexOf(mover)] = await join(other.url, mover, { token: mover.room.token });
    assertUnchanged(players, views);
    await playMoves(players, 5);
    const moved = players.map(({ view }) => view);

    frozen.child.kill('SIGCONT');
    for (let update; (update = await stuck.next('update'));)
      assert.equal(update.shared?.view, undefined);
    assert.equal(await frozen.metric('arcade_moves_total'), 10);
    assert.deepEqual((await join(frozen.url, mover)).view.history.length, moved[0].history.length);

    // What is stored is the match that went on.
    balancer.targets = [frozen.url];
    const comingBack = players.filter((player) => staying.includes(player));
    await other.stop();
    await timeComingBack(t, comingBack);
    assertUnchanged(
      comingBack,
      moved.filter((_, seat) => seat !== mover.room.seat),
    );
  });

  it('moves the players of a frozen process on by themselves', async (t) => {
    const [frozen, other] = await startProcesses(2);
    const players = [await host(frozen.url, LONG)];
    const { token } = players[0].room;
    players[0] = await join(other.url, players[0], { token });
    players.push(await join(other.url, players[0], { name: 'Bo' }));
    await players[0].room.start();
    frozen.child.kill('SIGSTOP');
    await timeComingBack(t, players);
    await playMoves(players, 5);
    frozen.child.kill('SIGCONT');
    while (await frozen.metric('arcade_rooms')) await sleep(100);
  });

  it('plays on through an outage of Redis, and takes people in again after it', async () => {
    const servers = await startProcesses(2);
    const { players } = await balancedMatch(servers);
    const leaver = await join(servers[1].url, players[0]);
    await redis.stop();
    leaver.room.close();
    await playMoves(players, 20);
    await assert.rejects(join(servers[1].url, players[0]), { code: 'unavailable' });
    assert.equal((await fetch(`${servers[0].url}/health`)).status, 503);
    await sleep(OUTAGE_MS);
    await playMoves(players, 20);

    await redis.start();
    await Promise.all(servers.map((server) => server.logged('Redis is back')));
    const latecomer = await join(servers[1].url, players[0], { name: 'Di' });
    assert.equal(lastEventOf(latecomer.view), lastEventOf(players[0].view));
    await Promise.all(players.map((one) => one.until(({ latecomers }) => latecomers.length)));
    await playMoves(players, 5);
    await host(servers[1].url);
  });

  it('holds a move through an outage of Postgres, and shows it once it is stored', async () => {
    const servers = await startProcesses(2);
    const { players, views } = await balancedMatch(servers);
    await playUno(players, ({ phase }) => phase === 'playing');
    await postgres.stop();
    const moving = playMoves(players, 1);
    await assert.rejects(host(servers[1].url), { code: 'unavailable' });
    assert.equal((await fetch(`${servers[0].url}/health`)).status, 503);
    const late = startProcess();
    await sleep(OUTAGE_MS);
    assertUnchanged(players, views);

    await postgres.start();
    await moving;
    await playMoves(players, 5);
    assert.deepEqual(
      players.flatMap(({ refusals }) => refusals),
      [],
    );
    await join((await late).url, players[0]);
  });

  it('runs alone on Postgres, without Redis', async () => {
    const server = await startProcess({}, { REDIS_URL: '' });
    const { players, views } = await balancedMatch([server]);
    await server.stop();
    running.push(await allBack(players, server.restart));
    assertUnchanged(players, views);
  });

  it('counts an address’s guesses across its processes', async () => {
    const servers = await startProcesses(2, { guessesPerMinute: 2 });
    await assert.rejects(joinRoom(servers[0].url, 'BBBBBB'), { code: 'no-such-room' });
    await assert.rejects(joinRoom(servers[1].url, 'CCCCCC'), { code: 'no-such-room' });
    await assert.rejects(joinRoom(servers[0].url, 'DDDDDD'), { code: 'too-many-guesses' });
  });
});
