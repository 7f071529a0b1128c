import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { createRoom, joinRoom } from '../../dist/online/index.js';
import { gather, host, join, playUno, startMatch, watch } from './players.mjs';
import { startServer } from './server-process.mjs';

const names = ({ room }) => room.state.seats.map(({ name }) => name);
const refuses = (promise, code, message = /./) => assert.rejects(promise, { code, message });

describe('a room’s lobby', () => {
  let server, url;
  before(async () => ({ url } = server = await startServer()));
  after(() => server.stop());

  it('seats its maker as host, under a code that can be read aloud', async () => {
    const { room, status, states } = await host(url);
    assert.match(room.code, /^[BCDFGHJKLMNPQRSTVWXZ]{6}$/);
    assert.equal(room.seat, 0);
    assert.equal(room.state.host, room.state.id);
    assert.ok(room.token.length >= 32);
    assert.deepEqual([status.connected, status.seat, states], [true, 0, []]);
    assert.equal(room.state.obstacle.code, 'too-few-players');
    await refuses(room.start(), 'too-few-players');
  });

  it('takes a code and an address as people type them', async () => {
    const { room } = await host(url);
    const typed = ` ${room.code.slice(0, 3)}-${room.code.slice(3)} `.toLowerCase();
    const bo = watch(
      await joinRoom(`${url.replace('http', 'ws')}/`, typed, { name: '  Bo \n B ' }),
    );
    assert.deepEqual([bo.room.code, bo.room.seat, names(bo)], [room.code, 1, ['Ann', 'Bo B']]);
  });

  it('keeps a name as text, and refuses one that is blank, long or looks like another', async () => {
    const ann = await host(url);
    const hostile = `<b>'); --%s\\u0000"`;
    await join(url, ann, { name: hostile });
    const long = ['Marie-Christine de La Fontaine', '𝒜'.repeat(200)];
    for (const name of long) await join(url, ann, { name });
    await ann.room.start();
    assert.deepEqual(
      ann.view.players.slice(1).map(({ name }) => name),
      [hostile, ...long],
    );
    for (const name of ['', ' \u200b', 'x'.repeat(201), 7, {}]) {
      await refuses(join(url, ann, { name }), 'bad-name', /"name" takes 1 to 200/);
    }
    for (const name of ['ann', 'Аnn', 'Ann\u202e'])
      await refuses(join(url, ann, { name }), 'name-taken');
  });

  it('names what is wrong with a request', async () => {
    await refuses(host(url, { game: 'chess' }), 'unknown-game', /takes simon, debris, uno/);
    await refuses(host(url, { name: undefined }), 'bad-name');
    await refuses(host(url, { options: { handSize: 99 } }), 'bad-option', /"handSize"/);
    await refuses(joinRoom(url, 'BBBBBB'), 'no-such-room');
    await refuses(joinRoom(url, 'not a code'), 'no-such-room');
    await refuses(join(url, await host(url), { token: 'guess' }), 'bad-token');
    await refuses(createRoom('nowhere', { game: 'uno', name: 'Ann' }), 'unreachable', /"server"/);
  });

  it('takes no seed, position, players or daily game from a client', async () => {
    const ann = await host(url);
    const position = { hands: [['red-1'], ['red-2']] };
    for (const options of [{ seed: 1 }, { position }, { players: [] }, { daily: true }]) {
      await refuses(host(url, { options }), 'bad-option', /no option of a room/);
      await refuses(ann.room.send({ type: 'set-options', options }), 'bad-option');
    }
  });

  it('plays by the host’s rules, order, teams and bots', async () => {
    const [ann, bo] = await gather(url, 2);
    await ann.room.send({ type: 'set-options', options: { teams: true, handSize: 5 } });
    await refuses(ann.room.start(), 'bad-option', /teams/);
    await ann.room.send({ type: 'add-bot', level: 'hard' });
    await ann.room.send({ type: 'add-bot' });
    const [a, b, hard, normal] = ann.room.state.seats.map(({ id }) => id);
    await refuses(ann.room.send({ type: 'order', ids: [a, a, b, hard] }), 'bad-command');
    await ann.room.send({ type: 'order', ids: [b, hard, a, normal] });
    assert.deepEqual(
      ann.room.state.seats.map(({ team }) => team),
      [0, 1, 0, 1],
    );
    assert.equal(ann.room.state.obstacle, null);

    await ann.room.start();
    await bo.until((_, view) => view);
    assert.deepEqual([ann.room.seat, ann.status.seat, ann.view.seat, bo.view.seat], [2, 2, 2, 0]);
    assert.deepEqual(
      ann.view.players.map(({ bot }) => bot),
      [null, 'hard', null, 'normal'],
    );
    assert.equal(ann.view.house.handSize, 5);
    await refuses(ann.room.send({ type: 'add-bot' }), 'wrong-phase');
  });

  it('leaves all that to the host', async () => {
    const [ann, bo] = await gather(url, 2);
    const spectator = await join(url, ann);
    for (const { room } of [bo, spectator]) {
      await refuses(room.start(), 'not-host');
      for (const command of [
        { type: 'set-options', options: {} },
        { type: 'add-bot' },
        { type: 'order', ids: [1, 0] },
        { type: 'remove', id: 0 },
        { type: 'set-timer', seconds: 0 },
        { type: 'lobby' },
      ]) {
        await refuses(room.send(command), 'not-host');
      }
    }
    await refuses(ann.room.send({ type: 'set-timer', seconds: 1 }), 'bad-command', /5 to 600/);
    await refuses(ann.room.send({ type: 'dance' }), 'bad-command');
    await refuses(ann.room.send(null), 'bad-command');
  });

  it('lets the host remove someone, whose token is then worthless', async () => {
    const [ann, bo] = await gather(url, 2);
    await ann.room.send({ type: 'remove', id: bo.room.state.id });
    await bo.until(({ connection }) => connection === 'removed');
    assert.deepEqual(names(ann), ['Ann']);
    assert.equal(bo.status.connected, false);
    await refuses(join(url, ann, { token: bo.room.token }), 'bad-token');
  });

  it('passes to another when the host leaves, and closes with the last person', async () => {
    const [ann, bo] = await gather(url, 2);
    const spectator = await join(url, ann);
    await ann.room.leave();
    await ann.room.leave();
    assert.equal(ann.room.state.connection, 'left');
    await bo.until((state) => state.host === state.id && state.seat === 0);
    await bo.room.send({ type: 'add-bot' });
    await bo.room.leave();
    await spectator.until(({ connection }) => connection === 'closed');
    await refuses(join(url, ann), 'no-such-room');
  });

  it('lets people wait for a seat in a full room', async () => {
    const ann = await host(url);
    for (let bots = 0; bots < 9; bots++) await ann.room.send({ type: 'add-bot' });
    await refuses(ann.room.send({ type: 'add-bot' }), 'room-full');
    const bo = await join(url, ann, { name: 'Bo' });
    assert.equal(bo.room.seat, null);
    await ann.room.send({ type: 'remove', id: ann.room.state.seats[1].id });
    await bo.until(({ seat }) => seat === 9);
  });

  it('lets latecomers watch, and seats them at the rematch', async () => {
    const players = await startMatch(url, 2, { options: { target: 0, handSize: 2 } });
    const [ann, bo] = players;
    const cy = await join(url, ann, { name: 'Cy' });
    const di = await join(url, ann);
    assert.deepEqual(
      [cy.room.seat, cy.status.seat, cy.view.hand, di.room.token],
      [null, null, [], null],
    );
    await di.room.send({ type: 'sit', name: 'Di' });
    assert.ok(di.room.token);
    await refuses(ann.room.send({ type: 'rematch' }), 'wrong-phase');

    await playUno(players);
    await refuses(cy.room.send({ type: 'rematch' }), 'not-allowed');
    await bo.room.send({ type: 'rematch' });
    assert.deepEqual([bo.room.state.phase, bo.status.ready], ['over', [1]]);
    await ann.room.send({ type: 'rematch' });
    await di.until(({ match }) => match === 2);
    assert.deepEqual(
      di.view.players.map(({ name }) => name),
      ['Ann', 'Bo', 'Cy', 'Di'],
    );
    assert.deepEqual([di.view.seat, di.view.phase], [3, 'playing']);
  });

  it('goes back to the lobby for a rematch that lacks players', async () => {
    const players = await startMatch(url, 2, { options: { target: 0, handSize: 2 } });
    const [ann, bo] = players;
    await playUno(players);
    await bo.room.leave();
    const connected = [];
    ann.room.channel.addEventListener('uno-status', ({ detail }) =>
      connected.push(detail.connected),
    );
    await ann.room.send({ type: 'rematch' });
    assert.deepEqual([ann.room.state.phase, names(ann)], ['lobby', ['Ann']]);
    assert.deepEqual(connected.slice(-2), [false, true], 'views are told to forget the match');
  });

  it('passes on a few fixed reactions, and no words', async () => {
    const [ann, bo] = await gather(url, 2);
    await bo.room.send({ type: 'react', reaction: 'wow' });
    await ann.until(() => ann.reactions.length);
    assert.deepEqual(ann.reactions, [{ id: 1, name: 'Bo', seat: 1, reaction: 'wow' }]);
    await refuses(bo.room.send({ type: 'react', reaction: 'hello' }), 'bad-command');
    const burst = Array.from({ length: 11 }, () =>
      bo.room.send({ type: 'react', reaction: 'wow' }),
    );
    await refuses(Promise.all(burst), 'over-limit', /react 5 times/);
  });
});
