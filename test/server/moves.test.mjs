import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { bundleConfig } from './outside-games.mjs';
import { allBack, playUno, startMatch } from './players.mjs';
import { startServer } from './server-process.mjs';
import { joinRaw, startProxy } from './wire.mjs';

const pick = ({ room }, number) => ({ type: 'pick', seat: room.seat, number });

describe('a move in a room', { concurrency: true }, () => {
  let config, server;
  before(async () => {
    config = await bundleConfig("export { games } from './test/support/stranger-games.mjs';");
    server = await startServer({ config });
  });
  after(() => server.stop());

  it('counts once if it was made, or was not, when the socket and the server died', async () => {
    let own = await startServer({ config });
    const proxy = await startProxy(own.url);
    const [ann, bo] = await startMatch([proxy.url, own.url], 2, { game: 'tug-of-war' });
    const pull = () => ann.send({ type: 'pull', seat: 0 });
    proxy.swallow('down');
    for (let count = 0; count < 2; count++) pull();
    await bo.until((_, { pulls }) => pulls[0] === 2);
    proxy.swallow('up');
    for (let count = 0; count < 2; count++) pull();
    await own.stop();
    proxy.cut();
    await allBack([ann, bo], async () => {
      own = await own.restart();
      proxy.mend();
    });
    // The room works in order, so the reply shows that it has had all of Ann's moves.
    await ann.room.send({ type: 'react', reaction: 'wow' });
    assert.deepEqual([ann.view.pulls, ann.refusals], [[4, 0], []]);
    await own.stop();
  });

  it('shares its write with those of others who get ready at the same moment', async (t) => {
    const own = await startServer();
    t.after(() => own.stop());
    const players = await startMatch(own.url, 4, { options: { handSize: 2, target: 5000 } });
    await playUno(players, ({ phase }) => phase === 'round-over');
    const writes = () => own.metric('arcade_write_seconds_count');
    const before = await writes();
    own.child.kill('SIGSTOP');
    for (const { send, room } of players) send({ type: 'next-round', seat: room.seat });
    own.child.kill('SIGCONT');
    await players[0].until((_, { round }) => round === 2);
    // The first is written as it arrives, and the others with the deal.
    assert.ok((await writes()) - before <= 2);
  });

  it('does not count in the next match', async () => {
    const [ann, bo] = await startMatch(server.url, 2, { game: 'lonely-number' });
    const late = await joinRaw(server.url, { code: bo.room.code, token: bo.room.token });
    await ann.room.send({ type: 'lobby' });
    await ann.room.start();
    late.send({ type: 'move', version: late.version, intent: pick(bo, 1) });
    assert.equal((await late.next('refused')).error.code, 'stale-state');
    late.socket.close();
  });

  it('is left to a bot after two timeouts in a row, until the player acts', async () => {
    const [ann, bo] = await startMatch(server.url, 2, { game: 'lonely-number' });
    await ann.room.send({ type: 'set-timer', seconds: 5 });
    const { endsAt } = ann.room.state.turn;
    ann.send(pick(ann, 1));
    await ann.until(({ turn }) => turn.seats.length === 1);
    assert.ok(Math.abs(ann.room.state.turn.endsAt - endsAt) < 1000, 'Bo gets no more time by it');

    await ann.until((_, { round }) => round === 1);
    assert.deepEqual([ann.room.state.turn.seats, ann.status.standIns], [[0, 1], [1]]);
    ann.send(pick(ann, 1));
    await ann.until((_, { round }) => round === 2);
    assert.deepEqual(ann.room.state.turn.seats, [0]);
    await ann.until((_, { waiting }) => !waiting[1]);
    assert.deepEqual(ann.status.standIns, [1]);

    await bo.until((_, { round, waiting }) => round === 2 && !waiting[1]);
    await bo.refusalOf(pick(bo, 2));
    await ann.until(({ seats }) => !seats[1].standIn);
  });
});
