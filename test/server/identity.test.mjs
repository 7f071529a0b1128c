import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { after, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { asBearer, asKey, claim, configWith, list, send, sendAs } from './leaderboard-cases.mjs';
import { startServer } from './server-process.mjs';
import { jose, SECRET, tokenFor } from './site-tokens.mjs';

const serverWith = (settings) => startServer({ config: configWith({}, settings) });

const sendSigned = async (server, token, score = 1) =>
  sendAs(server, asBearer(await token), 'Not believed', claim('ranks', score));

async function startHostSite(test, handle) {
  const site = createServer(handle);
  await once(site.listen(0, '127.0.0.1'), 'listening');
  test.after(() => site.close().closeAllConnections());
  return `http://127.0.0.1:${site.address().port}`;
}

describe('a player whom the host site has signed in', () => {
  const claims = { iss: 'site', aud: 'arcade' };
  let server;
  before(async () => {
    server = await serverWith(
      `identity: { secret: '${SECRET}', issuer: 'site', audience: 'arcade' },`,
    );
  });
  after(() => server.stop());

  it('has one row on any device, with the site’s name and picture, that no guest can have', async () => {
    const picture = 'https://example.org/ada.png';
    await sendSigned(server, tokenFor({ ...claims, name: 'Old name' }), 9);
    const token = await tokenFor({ ...claims, picture });
    await sendSigned(server, token, 7);
    await sendAs(server, asKey('guest'), 'Ada', claim('ranks', 8));
    const { rows, own } = await list(server, 'ranks', {}, asBearer(token));
    assert.deepEqual(
      rows.map((row) => [row.name, row.score, row.signed, row.picture]),
      [
        ['Ada', 9, true, picture],
        ['Ada', 8, undefined, undefined],
      ],
    );
    assert.deepEqual(own, rows[0]);
    assert.doesNotMatch(JSON.stringify(rows) + server.log(), /user-1|guest--|eyJ/);
  });

  it('has no picture from an unsafe address', async () => {
    for (const picture of [
      'javascript:alert(1)',
      'data:text/html,x',
      'http://example.org/a.png',
      'https://ann:secret@example.org/a.png',
      { href: 'x' },
    ]) {
      const receipt = await sendSigned(server, tokenFor({ ...claims, sub: 'user-2', picture }));
      assert.deepEqual([receipt.status, receipt.picture], [201, undefined]);
    }
  });

  it('is refused with the cause when the token is no good', async () => {
    const unsigned = new jose.UnsecuredJWT({ ...claims, sub: 'x', name: 'X', exp: 4e9 }).encode();
    for (const [token, code, cause] of [
      [tokenFor(claims, 'another-secret-of-enough-length'), 'bad-identity', /signature/],
      [tokenFor({ ...claims, exp: 1 }), 'identity-expired', /expired/],
      [tokenFor({ ...claims, exp: undefined }), 'bad-identity', /"exp" is missing/],
      [tokenFor({ ...claims, iss: 'other' }), 'bad-identity', /issuer/],
      [tokenFor({ ...claims, aud: 'other' }), 'bad-identity', /audience/],
      [tokenFor({ ...claims, sub: '' }), 'bad-identity', /"sub"/],
      [unsigned, 'bad-identity', /unsigned/],
      ['nonsense', 'bad-identity', /no signed JWT/],
    ]) {
      const { status, error } = await sendSigned(server, token);
      assert.deepEqual([status, error.code], [401, code]);
      assert.match(error.message, cause);
    }
  });

  it('is checked by keys that rotate, and that outlast an outage', async (test) => {
    const pairs = await Promise.all([0, 1].map(() => jose.generateKeyPair('ES256')));
    const signedBy = (at) => tokenFor({}, pairs[at].privateKey, { alg: 'ES256', kid: `${at}` });
    const keyOf = async (at) => ({ ...(await jose.exportJWK(pairs[at].publicKey)), kid: `${at}` });
    let keys = null;
    const jwks = await startHostSite(test, (_request, response) =>
      response.writeHead(keys ? 200 : 500).end(JSON.stringify({ keys })),
    );
    const server = await serverWith(`identity: { jwks: '${jwks}', required: true },`);
    test.after(() => server.stop());

    assert.equal((await sendSigned(server, signedBy(0))).code, 'unavailable');
    keys = [await keyOf(0)];
    assert.equal((await sendSigned(server, signedBy(0))).status, 201);
    assert.equal((await sendSigned(server, tokenFor({}))).code, 'bad-identity');
    assert.equal((await send(server, 'Ann', claim('ranks', 1))).code, 'identity-required');
    keys = [await keyOf(1)];
    while ((await sendSigned(server, signedBy(1))).status !== 201) await sleep(200);
    assert.equal((await sendSigned(server, signedBy(0))).code, 'bad-identity');
    keys = null;
    assert.equal((await sendSigned(server, signedBy(1))).status, 201);
  });

  it('needs settings that make sense', async () => {
    await assert.rejects(serverWith('identity: {},'), /"identity" takes either "secret" or "jwks"/);
  });
});

describe('a guest’s name', () => {
  const codesOf = (server, names) =>
    Promise.all(names.map(async (name) => (await send(server, name, claim('ranks', 1))).code));

  it('may be any real one, and no rude one', async (test) => {
    const server = await serverWith();
    test.after(() => server.stop());
    const real =
      `Dick Van Dyke,Hancock,Scunthorpe,Assad,Shital,Analía,Phúc,Bích,Kike,Yamashita,Pornchai,
      Cummings,Kuntz,Ann 455,李明,محمد,Дмитрий,O'Brien`.split(',');
    const rude = 'FuckYou,f.u.c.k,sh1t,Shithead,a$$hole,xX_cunt_Xx,BigCock,ｆｕｃｋ,Mr Shit'.split(
      ',',
    );
    assert.deepEqual(await codesOf(server, real), Array(real.length).fill(undefined));
    assert.deepEqual(await codesOf(server, rude), Array(rude.length).fill('bad-name'));
  });

  it('is up to checkName alone, where there is one', async (test) => {
    const server = await serverWith(`checkName: async (name) => name !== 'Admin',`);
    test.after(() => server.stop());
    assert.deepEqual(await codesOf(server, [' Admin ', 'Mr Shit']), ['bad-name', undefined]);
  });
});

describe('onResult', () => {
  it('hears of a score under one id, though it throws and the server crashes', async (test) => {
    const site = new EventEmitter();
    const url = await startHostSite(test, async (request, response) =>
      site.emit('call', JSON.parse(await text(request)), response),
    );
    let server = await serverWith(`
      identity: { secret: '${SECRET}' },
      async onResult(finished) {
        const { ok } = await fetch('${url}', { method: 'POST', body: JSON.stringify(finished) });
        if (!ok) throw new Error('The site is down.');
      },`);
    test.after(() => server.stop());

    let call = once(site, 'call');
    const { id } = await sendSigned(server, tokenFor({}), 42);
    const [first, failing] = await call;
    assert.deepEqual(
      { ...first, replay: first.replay.intents },
      {
        id,
        game: 'ranks',
        players: [{ id: 'user-1', name: 'Ada' }],
        result: { game: 'ranks', score: 42 },
        replay: [{ type: 'claim', score: 42 }],
      },
    );
    call = once(site, 'call');
    failing.writeHead(500).end();
    assert.deepEqual((await call)[0], first);

    await server.stop();
    call = once(site, 'call');
    server = await server.restart();
    const [again, succeeding] = await call;
    assert.deepEqual(again, first);
    succeeding.end();
  });
});
