import { after, describe } from 'node:test';
import { startPostgres, startRedis } from '../support/databases.mjs';
import { CONFIG, roomPlayerCases } from './room-players-cases.mjs';
import { startServer } from './server-process.mjs';
import { requireFromServer } from './wire.mjs';

const { Client } = requireFromServer('pg');

describe('players in rooms, in a cluster whose other process has the owner', () => {
  let redis, postgres;

  async function entries() {
    const client = new Client(postgres.url);
    await client.connect();
    const { rows } = await client.query('select entry from room_log').finally(() => client.end());
    return rows.map(({ entry }) => entry);
  }

  roomPlayerCases(async () => {
    [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
    const env = { REDIS_URL: redis.url, DATABASE_URL: postgres.url };
    const start = () => startServer({ config: CONFIG, env });
    return { servers: [await start(), await start()], entries };
  });
  after(() => Promise.all([redis.close(), postgres.close()]));
});
