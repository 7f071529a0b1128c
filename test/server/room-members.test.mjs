// Who is in a room: its host, its door, and the places of those who have gone.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { joinRoom } from '../../dist/online/index.js';
import { gather, host, join, startMatch, unoBot } from './players.mjs';
import { startServer } from './server-process.mjs';
import { joinRaw, startProxy } from './wire.mjs';

const keyOf = (browser) => `the-key-of-browser-${browser}`;
const namesOf = (members) => members.map(({ name }) => name);
const ends = (player, how) => player.until(({ connection }) => connection === how);

// Some wait for real timers, so they wait together.
describe('a room', { concurrency: true }, () => {
  let server, url;
  before(async () => {
    const limits = {
      standInSeconds: 0.2,
      spectators: 2,
      roomsPerHour: 1000,
      guessesPerMinute: 1000,
    };
    ({ url } = server = await startServer({ config: { limits } }));
  });
  after(() => server.stop());

  const refuses = (code, ann, who) => assert.rejects(joinRoom(url, ann.room.code, who), { code });

  it('has its creator as host again on returning', async () => {
    const [ann, bo] = await gather(url, 2);
    ann.room.close();
    await bo.until((state) => state.host === 1);
    assert.equal((await join(url, ann, { token: ann.room.token })).room.state.host, 0);
  });

  it('lets the host hand the role over for good, to a person', async () => {
    const [ann, bo] = await gather(url, 2);
    await ann.room.send({ type: 'add-bot' });
    await assert.rejects(ann.room.send({ type: 'make-host', id: 2 }), { code: 'not-allowed' });
    await assert.rejects(bo.room.send({ type: 'make-host', id: 1 }), { code: 'not-host' });
    await ann.room.send({ type: 'make-host', id: 1 });
    assert.equal((await join(url, ann, { token: ann.room.token })).room.state.host, 1);
  });

  it('takes nobody new while it is locked, and everyone who was there', async () => {
    const [ann, bo] = await gather(url, 2);
    const network = await startProxy(url);
    const screen = await join(network.url, ann);
    await ann.room.send({ type: 'lock', locked: true });
    assert.equal(ann.room.state.locked, true);
    await refuses('room-locked', ann, { name: 'Cy' });
    await refuses('room-locked', ann, {});
    await assert.rejects(screen.room.send({ type: 'sit', name: 'Cy' }), { code: 'room-locked' });
    assert.equal((await join(url, ann, { token: bo.room.token })).room.seat, 1);
    network.cut();
    await ends(screen, 'cut-off');
    network.mend();
    await ends(screen, 'connected');
    await ann.room.send({ type: 'lock', locked: false });
    assert.equal((await join(url, ann, { name: 'Cy' })).room.seat, 2);
  });

  it('gives an absent player’s seat and hand to a latecomer, and no other seat', async () => {
    const [ann, bo] = await startMatch(url, 2, { options: { handSize: 12 } });
    const moved = await join(url, ann, { name: 'Bo again' });
    const give = (seat, id) => ann.room.send({ type: 'give-seat', seat, id });
    await assert.rejects(give(1, 2), { code: 'not-allowed' });
    await assert.rejects(give(7, 2), { code: 'bad-command' });
    bo.room.close();
    await ann.until(({ seats }) => seats[1].away);
    await assert.rejects(give(1, 0), { code: 'not-allowed' });
    await give(1, 2);
    await moved.until(({ seat }, view) => seat === 1 && view.hand);
    assert.equal(moved.view.hand.length, moved.view.players[1].cards);
    assert.deepEqual(
      ann.room.state.seats.map(({ id, away }) => [id, away]),
      [
        [0, false],
        [2, false],
      ],
    );
    await refuses('bad-token', ann, { token: bo.room.token });
  });

  it('shows who has left a match, and lets them have their name again', async () => {
    const [ann, bo] = await startMatch(url, 2);
    await bo.room.leave();
    await ann.until(({ seats }) => seats[1].left);
    assert.deepEqual([ann.room.state.seats[1].away, ann.status.standIns], [false, [1]]);
    await join(url, ann, { name: 'Bo' });
    await ann.room.send({ type: 'lobby' });
    assert.deepEqual(namesOf(ann.room.state.seats), ['Ann', 'Bo']);
  });

  it('keeps a removed player out, under any name, and nobody else', async () => {
    const ann = await host(url);
    const bo = await join(url, ann, { name: 'Bo', key: keyOf(1) });
    await join(url, ann, { name: 'Cy' });
    for (const id of [1, 2]) await ann.room.send({ type: 'remove', id });
    await ends(bo, 'removed');
    for (const name of ['Bo', 'Not Bo', undefined])
      await refuses('removed', ann, { name, key: keyOf(1) });
    await refuses('removed', ann, { name: 'cy' });
    assert.equal((await join(url, ann, { name: 'Bo', key: keyOf(2) })).room.seat, 1);
  });

  it('knows a guest again by key and name, and by nothing less', async () => {
    const ann = await host(url);
    const bo = await join(url, ann, { name: 'Bo', key: keyOf(1) });
    await refuses('name-taken', ann, { name: 'Bo', key: keyOf(1) });
    assert.equal((await join(url, ann, { name: 'Cy', key: keyOf(1) })).room.seat, 2);
    bo.room.close();
    await ann.until(({ seats }) => seats[1].away);
    for (const key of [keyOf(2), undefined]) await refuses('name-taken', ann, { name: 'Bo', key });
    const screen = await join(url, ann, { key: keyOf(1) });
    await assert.rejects(screen.room.send({ type: 'sit', name: 'Bo' }), { code: 'name-taken' });
    assert.equal((await join(url, ann, { name: 'bo', key: keyOf(1) })).room.seat, 1);
  });

  it('gives a join that broke off its seat at the next try', async () => {
    const ann = await host(url);
    const network = await startProxy(url);
    // The seat is made, and its token is lost on the way.
    network.cutAt('"type":"token"');
    await assert.rejects(joinRoom(network.url, ann.room.code, { name: 'Bo' }), {
      code: 'unreachable',
    });
    network.mend();
    assert.equal((await join(network.url, ann, { name: 'Bo' })).room.seat, 1);
    await ann.until(({ seats }) => seats.length === 2 && !seats[1].away);
  });

  it('has an absent player make way in a full lobby, but not its creator', async () => {
    const [ann, bo] = await gather(url, 2);
    for (let bots = 0; bots < 8; bots++) await ann.room.send({ type: 'add-bot' });
    ann.room.close();
    await bo.until((state) => state.host === 1);
    const cy = await join(url, ann, { name: 'Cy' });
    assert.equal(cy.room.seat, null);
    bo.room.close();
    await cy.until(({ seat }) => seat === 1);
    assert.deepEqual(namesOf(cy.room.state.latecomers), ['Bo']);
  });

  it('does not count latecomers who have gone among its spectators', async () => {
    const [ann, bo] = await startMatch(url, 2);
    const late = [await join(url, ann, { name: 'Cy' }), await join(url, ann, { name: 'Di' })];
    await refuses('too-many-spectators', ann, { name: 'Ed' });
    for (const { room } of late) room.close();
    await ann.until(({ latecomers }) => latecomers.every(({ away }) => away));
    bo.room.close();
    await ann.until(({ seats }) => seats[1].standIn);
    const ed = await join(url, ann, { name: 'Ed' });
    assert.deepEqual(namesOf(ed.room.state.latecomers), ['Di', 'Ed']);
  });

  it('gives each player a colour of their own, which the game’s view is told', async () => {
    const look = { color: 'mint', face: 'owl' };
    const ann = await host(url, { look });
    const bo = await join(url, ann, { name: 'Bo', look });
    await assert.rejects(bo.room.send({ type: 'set-look', look }), { code: 'not-allowed' });
    await assert.rejects(bo.room.send({ type: 'set-look', look: {} }), { code: 'bad-command' });
    assert.deepEqual(bo.status.looks, [look, { color: 'sky', face: 'owl' }]);
    await bo.room.send({ type: 'set-look', look: { color: 'pink', face: 'pig' } });
    await ann.room.start();
    assert.deepEqual(ann.status.looks, [look, { color: 'pink', face: 'pig' }]);
    assert.deepEqual(ann.room.state.onTurn, [ann.view.turn]);
  });

  it('names its game to a client of another, which it does not let in', async () => {
    const ann = await host(url);
    const joining = joinRoom(url, ann.room.code, { name: 'Bo', game: 'chess' });
    await assert.rejects(joining, { code: 'other-game', game: 'uno' });
    assert.equal((await join(url, ann, { name: 'Cy', game: 'uno' })).room.state.id, 1);
  });

  it('leaves a seat to a bot after two timeouts, until its player says that they are back', async () => {
    const [ann, bo] = await startMatch(url, 2, { options: { handSize: 12 } });
    await ann.room.send({ type: 'set-timer', seconds: 5 });
    const move = () => ann.view.turn === 0 && ann.send(unoBot(ann.view));
    ann.room.channel.addEventListener('uno-state', ({ detail }) => detail.hand && move());
    move();
    await bo.until(({ seats }) => seats[1].standIn);
    assert.equal(bo.room.state.seats[1].away, false);
    await bo.room.send({ type: 'resume' });
    assert.equal(bo.room.state.seats[1].standIn, false);
    ann.room.close();
  });

  it('sees that a page has stopped, though its socket still answers', async () => {
    const ann = await host(url);
    await joinRaw(url, { code: ann.room.code, name: 'Bo', heartbeat: true });
    await ann.until(({ seats }) => seats[1]?.away);
    assert.equal(ann.room.state.seats[0].away, false);
  });
});
