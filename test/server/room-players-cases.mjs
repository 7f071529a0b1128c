// Signed players in rooms, their results and their owner's powers, on either database.
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { verify } from '../../dist/models/index.js';
import { joinRoom } from '../../dist/online/index.js';
import { host, join, playMoves, playUno } from './players.mjs';
import { SECRET, tokenFor } from './site-tokens.mjs';

const ADMIN = 'the-token-of-the-owner-of-this-server';
export const SHORT = { options: { target: 0, handSize: 3 } };

export const CONFIG = `export default {
  adminToken: '${ADMIN}',
  identity: { secret: '${SECRET}' },
  checkName: async (name) => name !== 'Voldemort',
  onResult: (finished) => console.error('RESULT ' + JSON.stringify(finished) + ' END'),
  limits: { standInSeconds: 600, roomsPerHour: 1000, guessesPerMinute: 1000 },
};`;

export const resultsOf = (server) =>
  [...server.log().matchAll(/^RESULT (.*) END$/gm)].map(([, json]) => JSON.parse(json));

/** `start()` gives the servers, of which the first has the players and the last the owner, and `entries()` of the log. */
export function roomPlayerCases(start) {
  let servers, entries, url;
  before(async () => {
    ({ servers, entries } = await start());
    url = servers[0].url;
  });
  after(() => Promise.all(servers.map((server) => server.stop())));

  const owner = (method, path) =>
    fetch(servers.at(-1).url + path, { method, headers: { authorization: `Bearer ${ADMIN}` } });
  const signed = async (sub, name, more) => ({ identity: await tokenFor({ sub, name, ...more }) });
  const refuses = (code, ann, who) => assert.rejects(joinRoom(url, ann.room.code, who), { code });
  const ends = (player, how) => player.until(({ connection }) => connection === how);

  async function matchWith(who, request) {
    const ann = await host(url, request);
    const other = await join(url, ann, who);
    await ann.room.start();
    await other.until(({ phase }) => phase === 'playing');
    return [ann, other];
  }

  it('gives a signed player their name, picture and hand on any device', async () => {
    const picture = 'https://example.org/ada.png';
    const ada = await signed('ada', 'Ada', { picture });
    const [ann, phone] = await matchWith({ ...ada, name: 'Not believed' });
    const { name, signed: isSigned } = ann.room.state.seats[1];
    assert.deepEqual([name, isSigned, ann.status.pictures], ['Ada', true, [null, picture]]);
    const laptop = await join(url, ann, ada);
    assert.deepEqual(laptop.view.hand, phone.view.hand);
    await ends(phone, 'taken-over');
    assert.equal((await join(url, ann, { ...ada, watch: true })).room.seat, null);
    const eve = await signed('eve', 'Eve');
    await refuses('bad-token', ann, { ...eve, token: laptop.room.token });
    assert.equal((await join(url, ann, { ...ada, token: phone.room.token })).room.seat, 1);
  });

  it('refuses a bad identity or name with its cause, at every door', async () => {
    const ann = await host(url);
    const forged = await tokenFor({}, 'not-the-secret-of-the-site-at-all');
    for (const [code, who] of [
      ['bad-identity', { identity: forged }],
      ['bad-identity', { identity: () => Promise.reject(new Error('No login.')) }],
      ['identity-expired', await signed('ada', 'Ada', { exp: 1 })],
      ['bad-name', { name: 'Voldemort' }],
    ]) {
      await assert.rejects(host(url, who), { code });
      await refuses(code, ann, who);
      const screen = await join(url, ann, { ...who, watch: true });
      await assert.rejects(screen.room.send({ type: 'sit', name: who.name }), { code });
    }
  });

  it('lets no guest pass for a signed player', async () => {
    const ann = await host(url, { name: 'Ada' });
    await join(url, ann, await signed('ada', 'Ada'));
    const { room } = await join(url, ann, await signed('another-ada', 'Ada'));
    assert.deepEqual(
      room.state.seats.map(({ name, signed }) => [name, signed]),
      [
        ['Ada 2', false],
        ['Ada', true],
        ['Ada 3', true],
      ],
    );
    await refuses('name-taken', ann, { name: 'ada' });
  });

  it('tells onResult of a finished match', async () => {
    const players = await matchWith(await signed('winner-or-not', 'Ida'), SHORT);
    await playUno(players);
    await Promise.race(servers.map((server) => server.logged('winner-or-not')));
    const told = servers.flatMap(resultsOf).find((one) => one.players[1].id === 'winner-or-not');
    const { replay, ...result } = players[0].results[0];
    assert.deepEqual([told.game, told.result, told.replay], ['uno', result, replay]);
    assert.deepEqual(
      told.players.map(({ name }) => name),
      ['Ann', 'Ida'],
    );
  });

  it('lists a room for the owner, who can close it', async () => {
    const [ann, bo] = await matchWith({ name: 'Bo' });
    const { code } = ann.room;
    const listed = (await (await owner('GET', '/admin/rooms')).json()).find(
      (one) => one.code === code,
    );
    assert.deepEqual(
      [listed.phase, listed.players.map(({ name }) => name)],
      ['playing', ['Ann', 'Bo']],
    );
    assert.equal((await owner('DELETE', `/admin/rooms/${code}`)).status, 204);
    await Promise.all([ends(ann, 'closed'), ends(bo, 'closed')]);
    assert.equal((await owner('DELETE', `/admin/rooms/${code}`)).status, 404);
  });

  it('takes a banned player out of their room, until the ban is lifted', async () => {
    const mal = await signed('mal%_"', 'Mal');
    const [ann, banned] = await matchWith(mal);
    const ban = `/players/${encodeURIComponent('mal%_"')}/ban`;
    await owner('PUT', ban);
    await ends(banned, 'removed');
    await refuses('banned', ann, mal);
    await refuses('bad-token', ann, { token: banned.room.token });
    await owner('DELETE', ban);
    assert.equal((await join(url, ann, mal)).room.state.latecomers.length, 1);
  });

  it('erases a player who joined a running game of Debris, which goes on', async () => {
    const ann = await host(url, { game: 'debris' });
    await ann.room.start();
    const erased = await join(url, ann, await signed('id-of-yve', 'Yvonne'));
    await ann.until((_, { ships }) => ships[1]?.name === 'Yvonne');
    assert.equal((await owner('DELETE', '/players/id-of-yve')).status, 204);
    await ends(erased, 'removed');
    const { tick } = await ann.until((_, view) => view.ships[1].name === 'Player' && view);
    await ann.until((_, view) => view.tick > tick + 30);
    assert.doesNotMatch((await entries()).join(), /Yvonne|id-of-yve/);
    ann.room.close();
  });

  it('erases a player from a running match, which the others play to its end', async () => {
    const zed = await signed('id-of-zed', 'Zebedee');
    const [ann, erased] = await matchWith(zed, { options: { target: 0, handSize: 7 } });
    await playMoves([ann, erased], 3);
    const lobby = await host(url);
    await (await join(url, lobby, zed)).room.leave();
    const { hand } = ann.view;

    assert.equal((await owner('DELETE', '/players/id-of-zed')).status, 204);
    await ends(erased, 'removed');
    await ann.until((_, view) => view.players[1].name === 'Player');
    assert.deepEqual(
      ann.states.find((view) => view.seat === 0 && view.players[1].name === 'Player').hand,
      hand,
    );
    assert.doesNotMatch((await entries()).join(), /Zebedee|id-of-zed/);

    const bo = await join(url, ann, { name: 'Bo' });
    await ann.room.send({ type: 'give-seat', seat: 1, id: bo.room.state.id });
    await bo.until(({ seat }) => seat === 1);
    await playUno([ann, bo]);
    assert.ok(verify(ann.results[0].replay).ok);
    assert.doesNotMatch(JSON.stringify(ann.results), /Zebedee/);
  });
}
