import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { startPostgres, startRedis } from '../support/databases.mjs';
import { claim, configWith, leaderboardCases, send } from './leaderboard-cases.mjs';
import { postgresFiles } from './owner-cases.mjs';
import { releasedDataCases } from './released-data-cases.mjs';
import { startServer } from './server-process.mjs';
import { requireFromServer } from './wire.mjs';

describe('leaderboards on Postgres, across two processes', () => {
  const config = configWith();
  let postgres, redis, servers;
  before(async () => {
    [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    const env = { DATABASE_URL: postgres.url, REDIS_URL: redis.url };
    servers = await Promise.all([startServer({ config, env }), startServer({ config, env })]);
  });
  after(async () => {
    await Promise.all(servers.map((server) => server.stop()));
    await Promise.all([postgres.close(), redis.close()]);
  });

  leaderboardCases(
    () => servers,
    async (test) => {
      const own = await startPostgres();
      test.after(() => own.close());
      return { config, env: { DATABASE_URL: own.url } };
    },
  );

  releasedDataCases('postgres', async (test, sql) => {
    const own = await startPostgres();
    const client = new (requireFromServer('pg').Client)(own.url);
    await client.connect();
    await client.query(sql);
    const server = await startServer({ config, env: { DATABASE_URL: own.url } });
    test.after(() => Promise.all([client.end(), server.stop()]).then(() => own.close()));
    return { ...server, dataFiles: () => postgresFiles(client) };
  });

  it('asks for a score again during an outage, and takes it afterwards', async () => {
    const replay = claim('removal', 5);
    await postgres.stop();
    assert.equal((await send(servers[0], 'Ann', replay)).code, 'unavailable');
    await postgres.start();
    assert.equal((await send(servers[0], 'Ann', replay)).status, 201);
  });
});
