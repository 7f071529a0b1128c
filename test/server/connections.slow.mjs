// Postgres and Redis as hosts really offer them: pooled, over TLS, with passwords, and failing.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { createServer } from 'node:tls';
import { startPgBouncer, startPostgres, startRedis } from '../support/databases.mjs';
import { makeCertificate } from './certificate.mjs';
import { host, playMoves, playUno, startMatch } from './players.mjs';
import { startServer } from './server-process.mjs';
import { requireFromServer } from './wire.mjs';

const { Client } = requireFromServer('pg');
const { Redis } = requireFromServer('ioredis');

describe('the server’s connections', () => {
  const tls = makeCertificate();
  const trusting = { NODE_EXTRA_CA_CERTS: tls.cert };
  let postgres;
  let databases = 0;

  async function query(sql, url = postgres.url) {
    const client = new Client(url);
    await client.connect();
    await client.query(sql).finally(() => client.end());
  }

  /** The address of a new database, for a role that needs TLS and a password. */
  async function newDatabase(how = 'owner arcade') {
    await query(`create database db${++databases} ${how}`);
    const { host } = new URL(postgres.url);
    const plain = `postgres://postgres@${host}/db${databases}`;
    const secure = `postgres://arcade:sesame@${host}/db${databases}?sslmode=verify-full`;
    return { plain, secure: secure.replace('127.0.0.1', 'localhost') };
  }

  before(async () => {
    postgres = await startPostgres({
      args: ['-l'],
      files: {
        'server.crt': readFileSync(tls.cert),
        'server.key': readFileSync(tls.key),
        'pg_hba.conf':
          'host all postgres samehost trust\nhostssl all arcade samehost scram-sha-256',
      },
    });
    await query(`create role arcade login password 'sesame'`);
  });
  after(() => postgres.close());

  async function start(t, env, config) {
    const server = await startServer({ env, config });
    t.after(() => server.stop());
    return server;
  }

  async function assertPlays(servers) {
    const urls = servers.map(({ url }) => url);
    const players = await startMatch(urls, 2, { options: { target: 0 } });
    await playUno(players);
    assert.equal(players[1].results.length, 1);
    for (const { log } of servers) assert.doesNotMatch(log(), /"level":50/);
  }

  it('migrate once and play a match through PgBouncer', async (t) => {
    const [bouncer, redis] = await Promise.all([startPgBouncer(postgres), startRedis()]);
    const env = { DATABASE_URL: bouncer.url, REDIS_URL: redis.url };
    const servers = await Promise.all([start(t, env), start(t, env)]);
    t.after(() => Promise.all([bouncer.close(), redis.close()]));
    const logs = servers.map(({ log }) => log()).join();
    assert.equal(logs.match(/"migration":"001-rooms"/g).length, 1);
    await assertPlays(servers);
  });

  it('play a match over TLS, and stop at once for a wrong password or certificate', async (t) => {
    const redis = await startRedis({ tls, password: 'sesame' });
    const { secure, plain } = await newDatabase();
    const env = { DATABASE_URL: secure, REDIS_URL: redis.url };
    const servers = await Promise.all([
      start(t, { ...env, ...trusting }),
      start(
        t,
        { ...env, DATABASE_URL: `${secure}&sslrootcert=${tls.cert}` },
        { redisTls: { ca: readFileSync(tls.cert, 'utf8') } },
      ),
    ]);
    t.after(() => redis.close());
    await assertPlays(servers);

    const wrong = (url) => url.replace('sesame', 'guess');
    for (const [changes, message] of [
      [{}, /DATABASE_URL cannot be used: self.signed.*NODE_EXTRA_CA_CERTS/],
      [{ DATABASE_URL: plain }, /REDIS_URL cannot be used: self.signed/],
      [{ ...trusting, DATABASE_URL: wrong(secure) }, /password authentication failed/],
      [{ ...trusting, DATABASE_URL: secure.replace(':sesame', '') }, /DATABASE_URL .*password/],
      [{ ...trusting, REDIS_URL: wrong(redis.url) }, /REDIS_URL cannot be used: WRONGPASS/],
      [{ ...trusting, REDIS_URL: '' }, /Another arcade-server .* is using this database/],
    ]) {
      await assert.rejects(startServer({ env: { ...env, ...changes } }), message);
    }
  });

  it('name the host to a Redis behind a shared address', async (t) => {
    const names = [];
    const SNICallback = (name, done) => names.push(name) && done(null);
    const front = createServer({
      key: readFileSync(tls.key),
      cert: readFileSync(tls.cert),
      SNICallback,
    });
    await once(front.listen(0, '127.0.0.1'), 'listening');
    t.after(() => front.close());
    const REDIS_URL = `rediss://localhost:${front.address().port}`;
    const env = { DATABASE_URL: (await newDatabase()).plain, REDIS_URL };
    await assert.rejects(startServer({ env }), /self.signed/);
    assert.equal(names[0], 'localhost');
  });

  it('say why a migration fails', async () => {
    const { secure, plain } = await newDatabase('');
    await query('revoke create on schema public from public', plain);
    const env = { ...trusting, DATABASE_URL: secure };
    await assert.rejects(startServer({ env }), /cannot be migrated. permission denied/);
  });

  it('let a name that the database cannot encode harm only its room', async (t) => {
    const { plain } = await newDatabase(`encoding 'LATIN1' template template0`);
    const { url } = await start(t, { DATABASE_URL: plain });
    const players = await startMatch(url, 2, { options: { target: 5000 } });
    await Promise.all([assert.rejects(host(url, { name: 'Ann 🎲' })), playMoves(players, 20)]);
    await host(url);
  });

  it('are unhealthy, and refuse new rooms, while Redis is frozen or read-only', async (t) => {
    const redis = await startRedis();
    const { url } = await start(t, {
      DATABASE_URL: (await newDatabase()).plain,
      REDIS_URL: redis.url,
    });
    const admin = new Redis(redis.url);
    t.after(() => (admin.disconnect(), redis.close()));
    const health = async () => (await fetch(`${url}/health`)).json();

    for (const [fail, mend] of [
      [() => redis.signal('SIGSTOP'), () => redis.signal('SIGCONT')],
      // A replica of itself is read-only, and has nothing to copy.
      [() => admin.replicaof('127.0.0.1', admin.options.port), () => admin.replicaof('no', 'one')],
    ]) {
      await fail();
      assert.deepEqual(await health(), { ok: false, database: true, redis: false });
      await assert.rejects(host(url), { code: 'unavailable' });
      await mend();
      while (!(await health()).ok);
      await host(url);
    }
  });
});
