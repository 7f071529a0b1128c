import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { verify } from '../../dist/models/index.js';
import { host, join, lastEventOf, onTurn, play, playUno, startMatch, unoBot } from './players.mjs';
import { startServer } from './server-process.mjs';
import { joinRaw } from './wire.mjs';

const SHORT = { options: { target: 0, handSize: 3 } };

/** Plays, through rematches if need be, until `isThere(view)`. */
async function playUntil(players, isThere, choose) {
  for (;;) {
    await playUno(players, isThere, choose);
    if (isThere(players[0].view)) return;
    const { match } = players[0].room.state;
    await players[0].room.start();
    await Promise.all(players.map((player) => player.until((state) => state.match > match)));
  }
}

const neverCalling = (view) => {
  const legal = view.legal.filter(({ type }) => type !== 'call-uno' && type !== 'catch');
  return { ...unoBot({ ...view, legal }), uno: false };
};

describe('a match in a room', () => {
  let server, url;
  before(async () => ({ url } = server = await startServer()));
  after(() => server.stop());

  it('ends with one game-over for all, and a replay for those who played', async () => {
    const players = await startMatch(url, 3, { options: { target: 60, handSize: 4 } });
    const spectator = await join(url, players[0]);
    await playUno(players);
    await spectator.until(({ phase }) => phase === 'over');

    assert.equal(spectator.results.length, 1);
    assert.ok(!('replay' in spectator.results[0]));
    for (const { results, room } of players) {
      assert.equal(results.length, 1);
      const { replay, ...result } = results[0];
      assert.deepEqual(result, spectator.results[0]);
      assert.deepEqual(verify(replay).result, result);
      assert.equal(replay.freshSeed, true);
      assert.deepEqual(room.state.result, results[0]);
    }

    const reloaded = await join(url, players[1], { token: players[1].room.token });
    assert.deepEqual(reloaded.results, players[0].results);
  });

  it('has a fresh seed every time', async () => {
    const players = await startMatch(url, 2, SHORT);
    await playUno(players);
    await players[0].room.start();
    await players[1].until(({ match }) => match === 2);
    await playUno(players);
    const [first, second] = players[0].results.map(({ replay }) => replay.options.seed);
    assert.match(first, /^[0-9a-f]{64}$/);
    assert.notEqual(first, second);
  });

  it('answers a join as a seat’s bridge does, with states that a listener may spoil', async () => {
    const [ann] = await startMatch(url, 2);
    const joinAgain = (protocol) =>
      ann.room.channel.dispatchEvent(new CustomEvent('uno-join', { detail: { protocol } }));
    const { hand } = structuredClone(ann.view);
    ann.states.splice(0).forEach((state) => state.hand.fill('spoilt') && state.players.pop());
    joinAgain(1);
    assert.deepEqual(
      ann.states.map((state) => [state.seat, state.hand, state.players.length]),
      [
        [null, [], 2],
        [0, hand, 2],
      ],
    );
    joinAgain(2);
    assert.equal(ann.refusals[0].error.code, 'unsupported-protocol');
  });

  it('takes from a socket only its own seat’s moves', async () => {
    const [ann, bo] = await startMatch(url, 2);
    const { code } = ann.room;
    const forbidden = [
      ...['save', 'load', 'pause', 'leave', 'new-match'].map((type) => ({ type, seat: 1 })),
      { type: 'draw', seat: 0 },
      null,
    ];
    for (const intent of forbidden) assert.equal((await bo.refusalOf(intent)).code, 'not-allowed');

    const [seat, spectator] = [
      await joinRaw(url, { code, token: bo.room.token }),
      await joinRaw(url, { code }),
    ];
    for (const raw of [seat, spectator]) {
      for (const intent of [
        ...forbidden,
        ...(raw === seat ? [] : [{ type: 'draw', seat: null }]),
      ]) {
        raw.send({ type: 'move', version: raw.version, intent });
        assert.equal((await raw.next('refused')).error.code, 'not-allowed');
      }
      raw.socket.close();
    }
  });

  it('passes on the rules’ own refusals, to that seat alone', async () => {
    const players = await startMatch(url, 2);
    const mover = onTurn(players);
    const other = players.find((player) => player !== mover);
    const intent = { type: 'draw', seat: other.room.seat };
    assert.equal((await other.refusalOf(intent)).code, 'not-your-turn');
    assert.deepEqual([other.refusals[0].intent, mover.refusals], [intent, []]);
    const circular = { ...intent };
    assert.equal((await other.refusalOf(Object.assign(circular, { circular }))).code, 'bad-intent');
  });

  it('counts a double tap once', async () => {
    const players = await startMatch(url, 2, { options: { handSize: 12 } });
    const mover = onTurn(players);
    const moves = await server.metric('arcade_moves_total');
    const move = unoBot(mover.view);
    mover.send(move);
    assert.equal((await mover.refusalOf(move)).code, 'stale-state');
    assert.equal(await server.metric('arcade_moves_total'), moves + 1);
  });

  it('draws until playable in one round trip', async () => {
    const options = { rules: 'house-1', target: 0 };
    const players = await startMatch(url, 2, { options });
    const mustDraw = (view) =>
      view.phase === 'playing' && onTurn(players).view.legal.some(({ type }) => type === 'draw');
    for (let drawn = 0; drawn < 2;) {
      await playUntil(players, mustDraw);
      const mover = onTurn(players);
      const [cards, states] = [mover.view.hand.length, mover.states.length];
      await play(players, mover, { type: 'draw', seat: mover.room.seat });
      assert.ok(!mover.view.legal.some(({ type }) => type === 'draw') || mover !== onTurn(players));
      assert.equal(mover.states.length, states + 2, 'the public state and the seat’s, once');
      drawn = mover.view.hand.length - cards;
    }
  });

  describe('with a player who has not called UNO', () => {
    async function expose() {
      const players = await startMatch(url, 3, SHORT);
      await playUntil(players, ({ exposed }) => exposed !== null, neverCalling);
      const target = players[0].view.exposed;
      const [first, second] = players.filter(({ room }) => room.seat !== target);
      const tryCatch = ({ send, room }) => send({ type: 'catch', seat: room.seat, target });
      // The room works in order, so the reply shows that it has the catch.
      tryCatch(first);
      await first.room.send({ type: 'react', reaction: 'wow' });
      return { exposed: players[target], first, second, tryCatch };
    }

    it('gives them a moment to call, though a catch came first', async () => {
      const { exposed, first } = await expose();
      exposed.send({ type: 'call-uno', seat: exposed.room.seat });
      await first.until((_, view) => first.refusals.length && view.exposed === null);
      assert.equal(first.refusals[0].error.code, 'stale-state');
      assert.equal(first.view.history.at(-1).type, 'call-uno');
    });

    it('then gives the catch to whoever was first', async () => {
      const { first, second, tryCatch } = await expose();
      tryCatch(second);
      await second.until((_, view) => second.refusals.length && view.exposed === null);
      const catches = second.view.history.filter(({ type }) => type === 'catch');
      assert.deepEqual(
        catches.map(({ seat }) => seat),
        [first.room.seat],
      );
    });
  });

  it('gives a jump-in to whoever was first', async () => {
    const players = await startMatch(url, 4, { options: { jumpIn: true, handSize: 12 } });
    const jumpOf = ({ view }) =>
      view.seat !== view.turn && view.legal.find(({ type }) => type === 'play');
    let jumper, mover, last;
    // A jump-in that hands the turn straight back would leave the late move legal.
    while (!mover || jumper.view.phase !== 'playing' || onTurn(players) === mover) {
      await playUntil(players, () => players.some(jumpOf));
      [jumper, mover] = [players.find(jumpOf), onTurn(players)];
      last = lastEventOf(mover.view);
      await play(players, jumper, jumpOf(jumper));
    }
    const { code, token, seat } = mover.room;
    const late = await joinRaw(url, { code, token });
    late.send({ type: 'move', version: late.version - 1, intent: { type: 'draw', seat } });
    assert.equal((await late.next('refused')).error.code, 'stale-state');
    assert.equal(jumper.view.history.find(({ id }) => id > last).type, 'jump-in');
    late.socket.close();
  });

  it('starts the next round once all are ready', async () => {
    const players = await startMatch(url, 2, { options: { handSize: 2, target: 5000 } });
    const [ann, bo] = players;
    await assert.rejects(ann.room.send({ type: 'ready' }), { code: 'wrong-phase' });
    await playUno(players, ({ phase }) => phase === 'round-over');
    assert.equal(ann.room.state.countdown.durationMs, 20_000);
    bo.send({ type: 'next-round', seat: 1 });
    await ann.until(({ seats }) => seats[1].ready);
    assert.deepEqual([ann.view.phase, ann.status.ready], ['round-over', [1]]);
    await ann.room.send({ type: 'ready' });
    assert.deepEqual([ann.view.round, ann.status.ready, ann.room.state.countdown], [2, [], null]);
  });

  it('has hard bots that move', async () => {
    const ann = await host(url);
    await ann.room.send({ type: 'add-bot', level: 'hard' });
    await ann.room.start();
    await playUno([ann], ({ turn }) => turn === 1);
    const last = lastEventOf(ann.view);
    await ann.until((_, view) => view.history.some(({ id, seat }) => id > last && seat === 1));
    assert.doesNotMatch(server.log(), /"level":50/);
  });
});
