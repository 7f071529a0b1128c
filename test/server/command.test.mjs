import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, before, describe, it } from 'node:test';
import { playMoves, startMatch } from './players.mjs';
import { startServer } from './server-process.mjs';
import { post, requireFromServer, socketUrl } from './wire.mjs';

const { WebSocket } = requireFromServer('ws');

const createFrom = (url, origin) => post(url, '/rooms', { game: 'uno', name: 'Ann' }, { origin });

describe('arcade-server', () => {
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());

  it('listens on loopback, says where, and is healthy', async () => {
    assert.match(server.url, /^http:\/\/127\.0\.0\.1:\d+$/);
    const response = await fetch(`${server.url}/health`);
    assert.deepEqual([response.status, await response.json()], [200, { ok: true, database: true }]);
  });

  it('has metrics, and logs JSON', async () => {
    await playMoves(await startMatch(server.url, 2), 3);
    const values = ['arcade_rooms', 'arcade_clients', 'arcade_moves_total'].map(server.metric);
    assert.deepEqual(await Promise.all(values), [1, 2, 3]);
    const messages = server
      .log()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg);
    assert.deepEqual([...new Set(messages)], ['migrated', 'listening', 'room created']);
  });

  it('allows by default only pages on loopback or on its own hostname', async () => {
    const allowed = await createFrom(server.url, 'http://localhost:8000');
    assert.equal(allowed.headers.get('access-control-allow-origin'), 'http://localhost:8000');
    for (const origin of ['https://example.org', 'http://localhost.example.org', 'null']) {
      // The page can read the refusal, which names the setting.
      const { status, headers, error } = await createFrom(server.url, origin);
      assert.deepEqual([status, headers.get('access-control-allow-origin')], [403, origin]);
      const name = origin === 'null' ? 'file://' : origin;
      assert.equal(error.code, 'origin-not-allowed');
      assert.ok(error.message.includes(`Add "${name}" to its setting "origins"`), error.message);
    }
  });

  it('tells a client who is on turn, with a timer and without', async () => {
    const [ann] = await startMatch(server.url, 2);
    for (const seconds of [60, 0]) {
      await ann.room.send({ type: 'set-timer', seconds });
      assert.deepEqual(ann.room.state.onTurn, [ann.view.turn]);
    }
  });

  it('serves no metrics on its public port', async () => {
    for (const path of ['/metrics', '/metrics/', '/Metrics']) {
      assert.equal((await fetch(server.url + path)).status, 404);
    }
  });

  it('takes origins and proxies from the environment, and always allows its own pages', async (t) => {
    const env = { ORIGINS: 'https://example.org, file://,', PROXIES: '1', HOST: '127.0.0.1' };
    const { url, stop } = await startServer({ env });
    t.after(() => stop());
    for (const origin of ['https://example.org', 'null', 'file://', url]) {
      const { reservation } = await createFrom(url, origin);
      await once(new WebSocket(socketUrl(url, reservation), { origin }), 'open');
    }
    assert.equal((await createFrom(url, 'http://127.0.0.1:1')).status, 403);
  });

  it('allows the config’s origins and no others, on sockets too', async (t) => {
    const { url, stop } = await startServer({ config: { origins: [' HTTPS://Example.org/ '] } });
    t.after(() => stop());
    assert.equal((await createFrom(url, 'http://localhost:8000')).status, 403);
    const { reservation } = await createFrom(url, 'https://example.org');
    const open = (origin) => once(new WebSocket(socketUrl(url, reservation), { origin }), 'open');
    await assert.rejects(open('https://example.com'), /401/);
    await open('https://example.org');
  });

  for (const [what, options, message] of [
    ['a bad port', { port: 'eighty' }, /--port takes a number/],
    ['an unknown flag', { args: ['--prot', '1'] }, /--prot/],
    [
      'a config that is missing',
      { args: ['--config', 'no-such.mjs'] },
      /no-such.mjs cannot be loaded/,
    ],
    [
      'a misspelt limit',
      { config: { limits: { spectator: 1 } } },
      /"limits.spectator" is no setting/,
    ],
    ['a bad origin', { config: { origins: ['example.org'] } }, /"origins.0" takes an origin/],
    ['a game that is none', { config: { games: [{}] } }, /"games.0" takes what defineGame gives/],
    ['a bad variable', { env: { PROXIES: 'one' } }, /PROXIES takes a number/],
    ['an unknown command', { args: ['bakup'] }, /no command "bakup"/],
    [
      'Redis behind a proxy without a public address',
      {
        env: { REDIS_URL: 'redis://x.invalid', DATABASE_URL: 'postgres://x.invalid', PROXIES: '1' },
      },
      /needs PUBLIC_ADDRESS/,
    ],
    ['a bad database address', { env: { DATABASE_URL: 'postgres://a:b:c/' } }, /Invalid URL/],
    ['Redis without Postgres', { env: { REDIS_URL: 'redis://127.0.0.1:1' } }, /needs DATABASE_URL/],
  ]) {
    it(`names ${what}, and ends`, () => assert.rejects(startServer(options), message));
  }

  it('names another process that is using its data, and ends', () =>
    assert.rejects(startServer({ data: server.data }), /Another arcade-server \(process \d+/));

  it('names a port that is taken, and ends', () =>
    assert.rejects(startServer({ port: new URL(server.url).port }), /EADDRINUSE/));
});
