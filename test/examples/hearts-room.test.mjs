import assert from 'node:assert/strict';
import { it } from 'node:test';
import { bundleConfig } from '../server/outside-games.mjs';
import { allBack, join, startMatch } from '../server/players.mjs';
import { startServer } from '../server/server-process.mjs';

it('four people pass at once and play a hand of Hearts in a room, across a crash', async (t) => {
  const config = await bundleConfig(`
    import { hearts } from './examples/hearts/rules.ts';
    export const games = [hearts];`);
  let server = await startServer({ config });
  t.after(() => server.stop());
  const players = await startMatch(server.url, 4, { game: 'hearts', options: { target: 1 } });
  const spectator = await join(server.url, players[0], {});
  const allSee = (test) => Promise.all(players.map(({ until }) => until((_, view) => test(view))));

  for (const { send, view } of players) {
    send({ type: 'pass', seat: view.seat, cards: view.own.hand.slice(0, 3) });
  }
  await allSee(({ phase }) => phase === 'playing');
  for (let count = 1; count <= 52; count++) {
    const { send, view } = players[players[0].view.turn[0]];
    send({ type: 'play', seat: view.seat, card: view.own.cards[0] });
    await allSee(({ plays }) => plays.length === count);
    if (count !== 20) continue;
    await server.stop();
    server = await allBack(players, () => server.restart());
  }

  assert.equal(players[0].results[0].replay.steps.length, 4 + 52);
  assert.deepEqual(
    players.flatMap(({ refusals }) => refusals),
    [],
  );
  assert.ok(spectator.states.length > 0 && spectator.states.every(({ own }) => own === null));
});
