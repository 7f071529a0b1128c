import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { gather, join, lastEventOf, onTurn, playUno, startMatch, unoBot } from './players.mjs';
import { startServer } from './server-process.mjs';
import { startProxy } from './wire.mjs';

const connectionIs = (wanted) => (state) => state.connection === wanted;
const movesPast = (id) => (_, view) => lastEventOf(view) > id;

// These wait for real timers, so they wait together.
describe('a player who drops out', { concurrency: true }, () => {
  let patient, hasty;
  before(async () => {
    [patient, hasty] = await Promise.all([
      startServer({ config: { limits: { standInSeconds: 600 } } }),
      startServer({ config: { limits: { standInSeconds: 0.2, countdownSeconds: 0.5 } } }),
    ]);
  });
  after(() => Promise.all([patient.stop(), hasty.stop()]));

  /** A match in which it is Bo's turn, and Bo's network can be broken. */
  async function bosTurn({ url }) {
    const network = await startProxy(url);
    const players = await startMatch([url, network.url], 2, { options: { handSize: 12 } });
    await playUno(players, ({ turn }) => turn === 1);
    const [ann, bo] = players;
    return { ann, bo, network, last: lastEventOf(bo.view) };
  }

  it('is seen to be away, and gets the same hand back with the token', async () => {
    const [ann, bo] = await startMatch(patient.url, 2);
    bo.room.close();
    await ann.until(({ seats }) => seats[1].away);
    assert.deepEqual([ann.status.away, ann.room.state.seats[1].standIn], [[1], false]);
    const reloaded = await join(patient.url, ann, { token: bo.room.token, name: 'Other' });
    assert.deepEqual(reloaded.view, bo.view);
    await ann.until(({ seats }) => !seats[1].away && seats[1].name === 'Bo');
  });

  it('is told so, makes no moves meanwhile, and comes back unasked', async () => {
    const { ann, bo, network, last } = await bosTurn(patient);
    network.cut();
    await bo.until(connectionIs('cut-off'));
    assert.deepEqual([bo.status.connected, bo.status.cutOff], [false, true]);
    assert.equal((await bo.refusalOf(unoBot(bo.view))).code, 'not-connected');
    await assert.rejects(bo.room.send({ type: 'ready' }), { code: 'not-connected' });
    network.mend();
    await bo.until(connectionIs('connected'));
    assert.deepEqual([bo.status.connected, bo.status.cutOff], [true, false]);
    assert.deepEqual([lastEventOf(bo.view), lastEventOf(ann.view)], [last, last]);
  });

  it('notices a network that has gone silent, and sends again the move that it swallowed', async () => {
    const { ann, bo, network, last } = await bosTurn(patient);
    network.swallow('up', 'down');
    bo.send(unoBot(bo.view));
    await ann.until(movesPast(last));
    await bo.until(movesPast(last));
    assert.deepEqual([bo.room.state.connection, bo.refusals], ['connected', []]);
  });

  it('does not send again a move whose answer was lost', async () => {
    const { ann, bo, network, last } = await bosTurn(patient);
    network.swallow('down');
    bo.send(unoBot(bo.view));
    await ann.until(movesPast(last));
    network.cut();
    network.mend();
    await bo.until(movesPast(last));
    await bo.room.send({ type: 'react', reaction: 'oops' });
    assert.deepEqual([lastEventOf(bo.view), bo.refusals], [lastEventOf(ann.view), []]);
  });

  it('loses the seat to a second tab, and is told so', async () => {
    const [ann, bo] = await startMatch(patient.url, 2);
    const second = await join(patient.url, ann, { token: bo.room.token });
    await bo.until(connectionIs('taken-over'));
    assert.deepEqual([second.room.seat, bo.status.connected, bo.status.cutOff], [1, false, false]);
  });

  it('does not take the seat back from a second tab on waking', async () => {
    const { ann, bo, network } = await bosTurn(patient);
    network.cut();
    const second = await join(patient.url, ann, { token: bo.room.token });
    network.mend();
    await bo.until(connectionIs('taken-over'));
    assert.equal(second.room.state.connection, 'connected');
  });

  it('learns on waking of having been removed', async () => {
    const { ann, bo, network, last } = await bosTurn(patient);
    network.cut();
    await ann.room.send({ type: 'remove', id: 1 });
    network.mend();
    await bo.until(connectionIs('removed'));
    await ann.until(movesPast(last));
  });

  it('has a bot stand in until they return, even with no timer', async () => {
    const { ann, bo, last } = await bosTurn(hasty);
    await ann.room.send({ type: 'set-timer', seconds: 0 });
    assert.equal(ann.room.state.turn, null);
    bo.room.close();
    await ann.until(movesPast(last));
    assert.equal(ann.room.state.seats[1].standIn, true);
    const back = await join(hasty.url, ann, { token: bo.room.token });
    assert.equal(back.room.state.seats[1].standIn, false);
  });

  it('has a bot move when the turn’s time runs out, and no sooner', async () => {
    const players = await startMatch(patient.url, 2);
    const [ann, bo] = players;
    const started = Date.now();
    await ann.room.send({ type: 'set-timer', seconds: 5 });
    const { seats, endsAt, durationMs } = await bo.until(
      ({ turn }) => turn.durationMs === 5000 && turn,
    );
    assert.deepEqual(seats, [onTurn(players).room.seat]);
    assert.ok(endsAt > started + durationMs - 100);
    await bo.until(movesPast(lastEventOf(bo.view)));
    assert.ok(Date.now() >= started + durationMs - 100);
    assert.deepEqual([bo.status.standIns, bo.room.state.seats[seats[0]].standIn], [seats, false]);
  });

  it('is not waited for between rounds beyond the countdown', async () => {
    const players = await startMatch(hasty.url, 2, { options: { handSize: 2, target: 5000 } });
    await playUno(players, ({ phase }) => phase === 'round-over');
    await players[0].until((_, view) => view.round > 1);
  });

  it('is replaced as host', async () => {
    const [ann, bo] = await gather(hasty.url, 2);
    ann.room.close();
    await bo.until(({ host, id }) => host === id);
    await bo.room.start();
  });

  it('finds the match waiting if everyone had gone', async () => {
    const players = await startMatch(hasty.url, 2);
    const screen = await join(hasty.url, players[0]);
    const last = lastEventOf(screen.view);
    for (const { room } of players) room.close();
    await screen.until(({ seats }) => seats.every(({ standIn }) => standIn));
    // A bot in another room takes as long as one here would have.
    const other = await bosTurn(hasty);
    other.bo.room.close();
    await other.ann.until(movesPast(other.last));
    assert.deepEqual([lastEventOf(screen.view), screen.room.state.turn], [last, null]);
  });
});
