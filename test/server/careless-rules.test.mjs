import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { hasSecretTurns } from '../../dist/kit/bots/secret-turns.js';
import { seatsOf, Simulator, trialsOf } from '../../dist/kit/bots/simulator.js';
import { shuffle } from '../../dist/kit/rules.js';
import {
  counting,
  lowestLeads,
  trump,
  village,
  vote,
  werewolf,
} from '../support/careless-games.mjs';
import { highCard, lonelyNumber } from '../support/stranger-games.mjs';
import { bundleConfig } from './outside-games.mjs';
import { host, join, startMatch } from './players.mjs';
import { startServer } from './server-process.mjs';

const config = await bundleConfig(`
  import { games } from './test/support/careless-games.mjs';
  export default { games };`);
const server = await startServer({ config });
after(() => server.stop());

const go = (seat) => ({ type: 'go', seat });

describe('Whose turn it is', { concurrency: true }, () => {
  it('is found to be a secret only where a hidden role or card decides it', () => {
    const players = ['Ann', 'Bo', 'Cy'].map((name) => ({ name }));
    const found = [werewolf, village, trump, lowestLeads, vote, highCard, lonelyNumber].map(
      (game) => {
        const model = game.create({ players });
        const { setUp } = trialsOf(game.rules, model.options);
        return hasSecretTurns(new Simulator(game.rules, seatsOf(model)), setUp);
      },
    );
    assert.deepEqual(found, [true, true, true, false, false, false, false]);
  });

  it('is looked for with few views, however large the map', ({ mock }) => {
    const view = mock.fn(({ map }) => ({ map: [...map] }));
    const setup = (_, random) => ({ map: shuffle(random, [...Array(2500).keys()]), count: 0 });
    const { rules, create } = counting('atlas', { setup, view });
    hasSecretTurns(new Simulator(rules, [0, 1]), trialsOf(rules, create().options).setUp);
    assert.ok(view.mock.callCount() < 100, `${view.mock.callCount()} views`);
  });

  for (const seconds of [60, 0]) {
    it(`is then told to that seat alone, with a timer of ${seconds} seconds`, async () => {
      const players = await startMatch(server.url, 3, { game: 'werewolf' });
      const all = [...players, await join(server.url, players[0], { watch: true })];
      await players[0].room.send({ type: 'set-timer', seconds });
      for (const count of [1, 2]) {
        const mover = players.find(({ room }) => room.state.onTurn.length);
        mover.send(go(mover.room.seat));
        await Promise.all(all.map(({ until }) => until((_, view) => view?.count === count)));
        for (const { room, view } of all) {
          const own = (count === 1 ? view.isWolf : room.seat === 0) ? [room.seat] : [];
          const { onTurn, turn } = room.state;
          assert.deepEqual([onTurn, turn?.seats], [own, seconds && own.length ? own : undefined]);
        }
      }
    });
  }

  it('is not given away by a bot that stands in for a wolf who sits idle', async () => {
    const players = await startMatch(server.url, 2, { game: 'lone-wolf' });
    const watcher = await join(server.url, players[0], { watch: true });
    const wolf = players.find(({ view }) => view.isWolf);
    await wolf.until((_, { count }) => count === 1 && wolf.status.standIns.length);
    await wolf.until(({ seats, seat }) => seats[seat].standIn);
    await watcher.until((_, view) => view.count >= wolf.view.count);
    const { turn, seats } = watcher.room.state;
    assert.deepEqual([turn, seats.map(({ standIn }) => standIn)], [null, [false, false]]);
    assert.deepEqual(watcher.status.standIns ?? [], []);
  });
});

describe('A room', { concurrency: true }, () => {
  for (const game of ['bad-legal', 'bad-waiting', 'bad-round']) {
    it(`undoes a move after which a rule throws, and can be joined again: ${game}`, async () => {
      const [ann] = await startMatch(server.url, 2, { game });
      assert.equal((await ann.refusalOf(go(0))).code, 'internal-error');
      const watcher = await join(server.url, ann, { watch: true });
      assert.equal((await watcher.until((_, view) => view)).count, 0);
    });
  }

  it("has a bot stand in, though the game's own always has a move", async () => {
    const ann = await host(server.url, { game: 'raid' });
    await ann.room.send({ type: 'add-bot' });
    await ann.room.start();
    await ann.until((_, view) => view?.votes[0] > 0);
  });

  it('undoes a tick after which `view` throws, and its clock goes on with the next move', async () => {
    const [ann] = await startMatch(server.url, 2, { game: 'bad-tick' });
    await server.logged('A bug in view.');
    ann.send(go(0));
    await ann.until((_, { count, ms }) => count === 1 && ms > 250);
    assert.equal(ann.room.state.connection, 'connected');
  });

  it('names the field of a view that would arrive empty', async () => {
    const [ann] = await startMatch(server.url, 2, { game: 'set-in-view' });
    assert.equal((await ann.refusalOf(go(0))).code, 'internal-error');
    await server.logged(String.raw`its \"seen\" is a Set`);
  });

  it('asks its bots by turns, where each may always move', async () => {
    const ann = await host(server.url, { game: 'vote' });
    for (let count = 0; count < 2; count++) await ann.room.send({ type: 'add-bot' });
    await ann.room.start();
    const second = ({ votes }) => votes[1] + votes[2] === 2;
    assert.deepEqual((await ann.until(() => ann.states.find(second))).votes, [0, 1, 1]);
  });
});
