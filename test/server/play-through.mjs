// Plays a match at the address in ARCADE. It is a process of its own, since Node takes further
// certificates only as it starts. With FREEZE, it stops that process in the middle of the match.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { allBack, playMoves, playUno, startMatch } from './players.mjs';
import { post } from './wire.mjs';

const { ARCADE: url, FREEZE } = process.env;

it('plays a match through a proxy', async () => {
  // A balancer gives its first request to the first process.
  const players = await startMatch(url, 2, { options: { target: 100 } });
  await playMoves(players, 3);
  assert.match(await (await fetch(url)).text(), /games\/uno\/online/);
  assert.equal((await fetch(`${url}/metrics`)).status, 404);
  const create = (headers) => post(url, '/rooms', { game: 'uno', name: 'Ann' }, headers);
  assert.equal((await create({ origin: url })).status, 201);
  // The server allows two rooms, and believes no address that a client names.
  assert.equal((await create({ 'x-forwarded-for': '192.0.2.1' })).status, 429);
  const large = await post(url, '/leaderboards/simon', 'x'.repeat(4_100_000));
  assert.deepEqual([large.status, large.error.code], [413, 'over-limit']);

  if (FREEZE) {
    process.kill(Number(FREEZE), 'SIGSTOP');
    await allBack(players, () => {});
  }
  await playUno(players);
  assert.equal(players[1].results.length, 1);
});
