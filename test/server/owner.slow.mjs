import { after, before, describe } from 'node:test';
import { startPostgres, startRedis } from '../support/databases.mjs';
import { OWNER_CONFIG, ownerCases, postgresFiles } from './owner-cases.mjs';
import { startServer } from './server-process.mjs';
import { requireFromServer } from './wire.mjs';

describe('the owner, on Postgres across two processes', () => {
  let postgres, redis, servers, client;
  before(async () => {
    [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    const env = { DATABASE_URL: postgres.url, REDIS_URL: redis.url };
    servers = await Promise.all([0, 1].map(() => startServer({ config: OWNER_CONFIG, env })));
    client = new (requireFromServer('pg').Client)(postgres.url);
    await client.connect();
  });
  after(async () => {
    await Promise.all([client.end(), ...servers.map((server) => server.stop())]);
    await Promise.all([postgres.close(), redis.close()]);
  });

  ownerCases(
    () => servers,
    () => postgresFiles(client),
  );
});
