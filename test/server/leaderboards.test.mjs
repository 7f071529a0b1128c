import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { temporaryFolder } from '../package/packing.mjs';
import { call, claim, configWith, leaderboardCases, send, sendAs } from './leaderboard-cases.mjs';
import { releasedDataCases } from './released-data-cases.mjs';
import { startServer } from './server-process.mjs';
import { requireFromServer } from './wire.mjs';

describe('leaderboards on SQLite', () => {
  const config = configWith();
  let server;
  before(async () => (server = await startServer({ config })));
  after(() => server.stop());

  leaderboardCases(
    () => [server, server],
    () => ({ config, data: temporaryFolder() }),
  );

  releasedDataCases('sqlite', async (test, sql) => {
    const data = temporaryFolder();
    const sqlite = new (requireFromServer('libsql'))(join(data, 'arcade.sqlite'));
    sqlite.exec(sql);
    sqlite.close();
    const server = await startServer({ config, data });
    test.after(() => server.stop());
    return { ...server, dataFiles: () => data };
  });
});

describe('the limits and settings of leaderboards', () => {
  it('refuses a large body, a crowd of replays, and too many from one address', async (test) => {
    const limits = { replayBytes: 1000, scoresPerHour: 5, waitingReplays: 1 };
    const server = await startServer({ config: configWith(limits) });
    test.after(() => server.stop());
    const score = () => send(server, 'Ann', claim('ranks', 1));

    assert.equal((await send(server, 'x'.repeat(1000), claim('ranks', 1))).status, 413);
    // The first has to wait for its thread to start.
    const crowd = await Promise.all([score(), score(), score()]);
    assert.deepEqual(new Set(crowd.map(({ status }) => status)), new Set([201, 503]));
    assert.equal((await score()).status, 201);
    assert.equal((await score()).status, 429);
  });

  it('has a place for another address when one has filled the queue', async (test) => {
    const server = await startServer({ config: configWith({ waitingReplays: 2 }, 'proxies: 1,') });
    test.after(() => server.stop());
    const from = (address) =>
      sendAs(server, { 'x-forwarded-for': address }, 'Ann', claim('ranks', 1));
    const crowd = Array.from({ length: 6 }, () => from('192.0.2.1'));
    // A refusal comes first, while the thread is still starting.
    assert.equal((await Promise.race(crowd)).status, 503);
    assert.equal((await from('192.0.2.2')).status, 201);
    await Promise.all(crowd);
  });

  it('lets nobody remove an entry without an adminToken', async (test) => {
    const server = await startServer({ config: { leaderboards: [{ game: ' Simon' }] } });
    test.after(() => server.stop());
    assert.deepEqual((await call(server, 'simon')).rows, []);
    assert.equal((await call(server, `simon/${'0'.repeat(24)}`, { method: 'DELETE' })).status, 403);
  });

  for (const [board, complaint] of [
    [{ game: 'chess' }, /no game "chess"/],
    [{ game: 'uno' }, /no game for one/],
    [{ game: 'debris', options: { levels: 0 } }, /"levels"/],
    [{ game: 'simon', options: { message: 'SOS' } }, /no replay/],
    [{ game: 'simon', options: { mode: 'morse' } }, /repeats an earlier board/],
  ]) {
    it(`does not start with the board ${JSON.stringify(board)}`, async () => {
      const starting = startServer({ config: { leaderboards: [{ game: 'simon' }, board] } });
      await assert.rejects(starting, /"leaderboards\.1"/);
      await assert.rejects(starting, complaint);
    });
  }
});
