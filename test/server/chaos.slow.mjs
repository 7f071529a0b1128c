// Rooms play through a seeded run of faults. Afterwards, every state that a client was shown must
// be one that the match's replay passes through: so no acknowledged move was lost, and none forked.
// CHAOS_SEED picks another run, and CHAOS_ROUNDS a longer one.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, nextBelow, pick, shuffle } from '../../dist/kit/rules.js';
import { createUno } from '../../dist/models/index.js';
import { startPostgres, startRedis } from '../support/databases.mjs';
import { lastEventOf, playUno, startMatch, unoBot } from './players.mjs';
import { startServer } from './server-process.mjs';
import { requireFromServer, startProxy } from './wire.mjs';

const Sqlite = requireFromServer('libsql');

const { CHAOS_SEED = 'chaos', CHAOS_ROUNDS = '1' } = process.env;
const ROOMS = 6;
/** The server makes no move of its own, so each in a replay is one that a client sent. */
const config = { limits: { standInSeconds: 600, countdownSeconds: 600, guessesPerMinute: 1000 } };

const isConnected = ({ room }) => room.state.connection === 'connected';

/** Each player moves on what they see themselves, and tries again as a person would. */
function keepPlaying(players) {
  const sent = new Map();
  const timer = setInterval(() => {
    for (const player of players.filter(isConnected)) {
      const { view, room } = player;
      const last = sent.get(player);
      if (last?.event === lastEventOf(view) && Date.now() < last.at + 3000) continue;
      const nextRound = view.phase === 'round-over' && { type: 'next-round', seat: room.seat };
      const move =
        nextRound || (view.phase === 'playing' && view.turn === room.seat && unoBot(view));
      if (!move) continue;
      sent.set(player, { event: lastEventOf(view), at: Date.now() });
      player.send(move);
    }
  }, 300);
  return () => clearInterval(timer);
}

/** Waits until every client is back, and has seen its match go on or end. */
function allGoOn(players) {
  return Promise.all(
    players.map((player) => {
      const before = lastEventOf(player.view);
      return player.until(
        (_, view) =>
          isConnected(player) && (lastEventOf(view) > before || view.phase === 'match-over'),
      );
    }),
  );
}

function assertAgreesWithReplay(players) {
  const { options, intents, steps } = players[0].results[0].replay;
  const model = createUno(options);
  const seats = [null, ...players.keys()];
  const passed = new Map();
  const keyOf = (state) => `${state.seat ?? null} at ${lastEventOf(state)}`;
  const note = () =>
    seats.map((seat) => model.view(seat)).forEach((state) => passed.set(keyOf(state), state));
  note();
  for (const [, place] of steps) {
    assert.ok(place === undefined || model.send(intents[place]).ok);
    note();
  }
  for (const { states } of players) {
    for (const [index, state] of states.entries()) {
      assert.deepEqual(state, JSON.parse(JSON.stringify(passed.get(keyOf(state)) ?? null)));
      assert.ok(!index || lastEventOf(states[index - 1]) <= lastEventOf(state), 'It went back.');
    }
  }
  return players.reduce((sum, { states }) => sum + states.length, 0);
}

/** Each fault happens once a round, in the seed's order, and has ended when its function has. */
async function playThrough(t, url, faults) {
  const random = createRandom(CHAOS_SEED);
  const rooms = [];
  while (rooms.length < ROOMS) {
    const players = await startMatch(url, 3, { options: { target: 500 * CHAOS_ROUNDS } });
    await players[0].room.send({ type: 'set-timer', seconds: 0 });
    rooms.push(players);
  }
  const stop = keepPlaying(rooms.flat());
  t.after(stop);
  for (let round = 0; round < CHAOS_ROUNDS; round++) {
    const names = Object.keys(faults);
    shuffle(random, names);
    for (const name of names) {
      await sleep(nextBelow(random, 500));
      const playing = rooms.filter(([{ view }]) => view.phase !== 'match-over').length;
      t.diagnostic(`${name}, with ${playing} matches in play`);
      assert.ok(playing);
      await faults[name](random);
      await allGoOn(rooms.flat());
    }
  }
  stop();

  async function finish(players) {
    // A command is answered after every move before it, so that all then see the same.
    for (const { room } of [...players, ...players])
      await room.send({ type: 'react', reaction: 'wow' });
    await playUno(players);
    return assertAgreesWithReplay(players);
  }
  const states = (await Promise.all(rooms.map(finish))).reduce((sum, count) => sum + count);
  t.diagnostic(`${states} states agree with the replays of seed "${CHAOS_SEED}"`);
}

/** From a blink to longer than a client waits. */
const pause = (random) => sleep(pick(random, [500, 2500, 7000]));

async function freeze(signal, random) {
  signal('SIGSTOP');
  await pause(random);
  signal('SIGCONT');
}

describe('in a run of faults, no shown move is lost', () => {
  it('on SQLite', async (t) => {
    let server = await startServer({ config });
    t.after(() => server.stop());
    const restartAfter = (signal) => async () => {
      await server.stop(signal);
      server = await server.restart();
    };
    async function whileLocked(work) {
      const sqlite = new Sqlite(join(server.data, 'arcade.sqlite'), { timeout: 10_000 });
      sqlite.exec('begin immediate');
      await work();
      sqlite.exec('rollback');
    }
    await playThrough(t, server.url, {
      kill: restartAfter('SIGKILL'),
      stop: restartAfter('SIGTERM'),
      freeze: (random) => freeze((signal) => server.child.kill(signal), random),
      async 'a lock, and then a kill'() {
        await whileLocked(() => sleep(1500));
        await sleep(1000);
        await restartAfter('SIGKILL')();
      },
      async 'a kill under a lock'(random) {
        await whileLocked(() => pause(random).then(() => server.stop()));
        server = await server.restart();
      },
    });
  });

  it('in a cluster', async (t) => {
    const [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
    const env = { REDIS_URL: redis.url, DATABASE_URL: postgres.url };
    const servers = await Promise.all([0, 1].map(() => startServer({ config, env })));
    t.after(() => Promise.all(servers.map((server) => server.stop())));
    t.after(() => Promise.all([redis.close(), postgres.close()]));
    const balancer = await startProxy(...servers.map(({ url }) => url));

    /** The process with most rooms, which the balancer passes over from now on. */
    async function chooseVictim() {
      const rooms = await Promise.all(servers.map((server) => server.metric('arcade_rooms')));
      const index = rooms.indexOf(Math.max(...rooms));
      balancer.targets = [servers[1 - index].url];
      balancer.cut();
      balancer.mend();
      return index;
    }
    const restartAfter = (signal) => async () => {
      const index = await chooseVictim();
      await servers[index].stop(signal);
      servers[index] = await servers[index].restart();
    };
    const outageOf = (database) => async (random) => {
      await database.stop();
      await pause(random);
      await database.start();
    };
    await playThrough(t, balancer.url, {
      kill: restartAfter('SIGKILL'),
      stop: restartAfter('SIGTERM'),
      async freeze() {
        const { child } = servers[await chooseVictim()];
        child.kill('SIGSTOP');
        // It wakes while its rooms are being taken.
        await sleep(8500);
        child.kill('SIGCONT');
      },
      'Redis is down': outageOf(redis),
      'Redis is frozen': (random) => freeze(redis.signal, random),
      'Postgres is down': outageOf(postgres),
    });
  });
});
