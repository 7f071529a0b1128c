import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { after, before, describe, it } from 'node:test';
import { host, join, playMoves, startMatch } from './players.mjs';
import { startServer } from './server-process.mjs';
import { frameOf, joinRaw, post } from './wire.mjs';

async function serverWith(t, limits, settings) {
  const server = await startServer({ config: { limits, ...settings } });
  t.after(() => server.stop());
  return server;
}

describe('the server’s limits', () => {
  it('on rooms for an address, which only a trusted proxy can name', async (t) => {
    const [direct, proxied] = await Promise.all([
      serverWith(t, { roomsPerHour: 2 }),
      serverWith(t, { roomsPerHour: 2 }, { proxies: 1 }),
    ]);
    async function statusesOf({ url }, addresses) {
      const statuses = [];
      for (const address of addresses) {
        const headers = { 'x-forwarded-for': address };
        statuses.push((await post(url, '/rooms', { game: 'uno', name: 'Ann' }, headers)).status);
      }
      return statuses;
    }
    const three = ['192.0.2.1', '192.0.2.2', '192.0.2.3'];
    assert.deepEqual(await statusesOf(direct, three), [201, 201, 429]);
    await assert.rejects(host(direct.url), { code: 'too-many-rooms', message: /2 rooms an hour/ });
    assert.deepEqual(await statusesOf(proxied, three), [201, 201, 201]);
    const oneSubscriber = ['2001:db8::1', '2001:db8::2', '2001:db8::3'];
    assert.deepEqual(await statusesOf(proxied, oneSubscriber), [201, 201, 429]);
    const withPorts = ['192.0.2.9:1001', '192.0.2.9:1002', '192.0.2.9', '[2001:db8::4]:1003'];
    assert.deepEqual(await statusesOf(proxied, withPorts), [201, 201, 429, 429]);
  });

  it('on an input that is too deep to send back, which harms no match', async (t) => {
    const { url } = await serverWith(t, { messageBytes: 100_000 });
    const ann = await host(url, { game: 'debris' });
    await ann.room.start();
    const spectator = await joinRaw(url, { code: ann.room.code });
    spectator.send({ type: 'sync' });
    await spectator.next('snapshot');
    spectator.socket.send(frameOf(`[0,0,${'['.repeat(40_000)}${']'.repeat(40_000)}]`));
    const { intent, error } = await spectator.next('refused');
    assert.deepEqual([intent, error.code], [null, 'not-allowed']);
    ann.room.close();
  });

  it('on a seat’s good input with a field that is too deep to pass on', async (t) => {
    const { url } = await serverWith(t, { messageBytes: 100_000 });
    const ann = await host(url, { game: 'debris' });
    const bo = await join(url, ann, { name: 'Bo' });
    await ann.room.start();
    const raw = await joinRaw(url, { code: ann.room.code, token: bo.room.token });
    raw.send({ type: 'sync' });
    const { tick } = await raw.next('snapshot');
    const fields = '"type":"controls","seat":1,"turn":1,"thrust":true,"fire":false';
    const deep = '['.repeat(40_000) + ']'.repeat(40_000);
    raw.socket.send(frameOf(`[${tick},0,{${fields},"more":${deep}}]`));
    const { intent, error } = await raw.next('refused');
    assert.deepEqual([intent, error.code], [null, 'not-allowed']);
    ann.room.close();
  });

  describe('on code guesses', () => {
    /** A room that was opened at home, and a way to knock on it from a school. */
    async function fromSchool(t) {
      const { url } = await serverWith(t, { guessesPerMinute: 3 }, { proxies: 1 });
      const { room } = await host(url);
      const knock = (fields) =>
        post(url, '/rooms/join', fields, { 'x-forwarded-for': '192.0.2.1' });
      async function guess(...codes) {
        for (const code of codes) assert.equal((await knock({ code })).status, 404);
      }
      return { room, knock, guess };
    }

    it('which says when to try again, and leaves a token its way back', async (t) => {
      const { room, knock, guess } = await fromSchool(t);
      await guess('BBBBBB', 'CCCCCC', 'DDDDDD');
      const { code, token } = room;
      // No answer tells a right code from a wrong one.
      const guessed = { code, token: 'guess' };
      for (const fields of [{ code: 'FFFFFF' }, { code }, guessed, { ...guessed, game: 'other' }]) {
        const { status, headers, error } = await knock(fields);
        assert.deepEqual([status, error.code], [429, 'too-many-guesses']);
        assert.match(error.message, /3 wrong codes a minute\. Try again in \d+ seconds\.$/);
        assert.equal(headers.get('retry-after'), `${error.retryAfter}`);
      }
      assert.equal((await knock({ code, token })).status, 200);
    });

    it('which spares a class that tries an old code, or has a guesser in it', async (t) => {
      const { room, knock, guess } = await fromSchool(t);
      await Promise.all(Array.from({ length: 30 }, () => guess('BBBBBB')));
      assert.equal((await knock({ code: room.code })).status, 200);
      await guess('CCCCCC', 'DDDDDD');
      assert.equal((await knock({ code: 'FFFFFF' })).status, 429);
      assert.equal((await knock({ code: room.code })).status, 200);
    });
  });

  it('on spectators, and on rooms in a process', async (t) => {
    const { url } = await serverWith(t, { spectators: 2, roomsPerProcess: 1 });
    const ann = await host(url);
    const arrivals = await Promise.allSettled([1, 2, 3, 4].map(() => join(url, ann)));
    const refused = arrivals.flatMap(({ reason }) => reason?.code ?? []);
    assert.deepEqual(refused, ['too-many-spectators', 'too-many-spectators']);
    assert.equal((await join(url, ann, { name: 'Bo' })).room.seat, 1);
    await ann.room.start();
    await assert.rejects(join(url, ann, { name: 'Cy' }), { code: 'too-many-spectators' });
    await assert.rejects(host(url), { code: 'too-many-rooms' });
  });

  it('on how long an idle room is kept', async (t) => {
    const server = await serverWith(t, { idleSeconds: 2 });
    const [used, idle] = [await host(server.url), await host(server.url)];
    idle.room.close();
    await server.logged('idle rooms deleted');
    await assert.rejects(join(server.url, idle), { code: 'no-such-room' });
    assert.equal((await join(server.url, used, { name: 'Bo' })).room.seat, 1);
    assert.equal(await server.metric('arcade_rooms'), 1);
  });

  it('on requests a second', async (t) => {
    const { url } = await serverWith(t, { requestsPerSecond: 2 });
    const answers = await Promise.all(Array.from({ length: 30 }, () => post(url, '/rooms', {})));
    assert.ok(answers.some(({ status, error }) => status === 429 && error.code === 'over-limit'));
  });
});

describe('a client that misbehaves', () => {
  let server, url, bystanders, code;
  before(async () => {
    ({ url } = server = await startServer({ config: { limits: { messagesPerSecond: 10 } } }));
    bystanders = await startMatch(url, 2, { options: { target: 5000 } });
    ({ code } = (await host(url)).room);
  });
  after(() => server.stop());

  async function assertNoHarm() {
    await playMoves(bystanders, 30);
    assert.deepEqual(
      bystanders.flatMap(({ refusals }) => refusals),
      [],
    );
    assert.doesNotMatch(server.log(), /unhandled|a room failed|a request failed/);
  }

  it('is refused a message that is too large, and loses a socket that carries one', async () => {
    const [ann] = bystanders;
    const large = { type: 'draw', seat: 0, padding: 'x'.repeat(5000) };
    assert.match((await ann.refusalOf(large)).message, /at most 4096 bytes/);
    ann.refusals.length = 0;
    await assert.rejects(host(url, { name: large.padding }), { code: 'over-limit' });
    const raw = await joinRaw(url, { code });
    raw.send({ type: 'ping', ...large });
    assert.equal(await raw.closed, 1009);
    await assertNoHarm();
  });

  it('is refused messages over the rate, and loses a socket that floods', async () => {
    const raw = await joinRaw(url, { code });
    for (let id = 0; id < 30; id++) raw.send({ type: 'command', id, command: { type: 'start' } });
    let reply;
    do reply = await raw.next('reply');
    while (reply.error.code === 'not-host');
    assert.deepEqual(reply.error, {
      code: 'over-limit',
      message: 'A client may send 10 messages a second.',
    });
    for (let count = 0; count < 1000; count++) raw.send({ type: 'ping' });
    assert.equal((await raw.next('end')).connection, 'closed');
    await assertNoHarm();
  });

  it('loses its socket for a malformed frame', async () => {
    const frames = [
      ...['', '{', 'null', '[]', '{"type":"__proto__"}', '{"type":"move"}', '['.repeat(4000)].map(
        frameOf,
      ),
      'text',
      Buffer.of(),
      Buffer.of(255, 255, 255),
      // Colyseus's own message, which claims to hold lists of millions of items.
      Buffer.from(`0d00${'dd01f00000'.repeat(700)}`, 'hex'),
    ];
    for (const frame of frames) {
      const raw = await joinRaw(url, { code });
      raw.socket.send(frame);
      await raw.closed;
    }
    await assertNoHarm();
  });

  it('is refused odd values in well-formed messages', async () => {
    const players = await startMatch(url, 2);
    const raw = await joinRaw(url, { code: players[0].room.code, token: players[0].room.token });
    const deep = JSON.parse(`${'['.repeat(1500)}${']'.repeat(1500)}`);
    for (const card of [deep, { toString: 1 }, '\0', '__proto__']) {
      raw.send({ type: 'move', version: raw.version, intent: { type: 'play', seat: 0, card } });
      assert.notEqual((await raw.next('refused')).error.code, 'internal-error');
      raw.send({ type: 'command', id: 1, command: { type: card } });
      assert.equal((await raw.next('reply')).error.code, 'bad-command');
    }
    raw.socket.close();
    await assertNoHarm();
  });

  it('is refused a malformed request, and finds none of Colyseus’s own routes', async () => {
    for (const body of ['{"token":"secret', '[]', '{}', '']) {
      assert.equal((await post(url, '/rooms/join', body)).status, 400);
    }
    assert.equal(
      (await post(url, '/rooms/join', { protocol: 2 })).error.code,
      'unsupported-protocol',
    );
    assert.equal((await post(url, '/matchmake/create/arcade', {})).status, 404);
    for (const path of ['/', '//[', '/a/__proto__?sessionId=__proto__']) {
      const socket = connect(new URL(url).port, '127.0.0.1');
      const headers = 'Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13';
      socket.write(
        `GET ${path} HTTP/1.1\r\nHost: x\r\n${headers}\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n\r\n`,
      );
      await once(socket, 'data');
      socket.destroy();
    }
    assert.doesNotMatch(server.log(), /secret/);
    await assertNoHarm();
  });
});
