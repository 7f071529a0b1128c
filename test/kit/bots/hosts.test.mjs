import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { bundleCode } from '../../../scripts/lib/bundle.mjs';
import { bundleConfig } from '../../server/outside-games.mjs';
import { host } from '../../server/players.mjs';
import { startServer } from '../../server/server-process.mjs';

/** One number in fifty wins, so chance would seldom find it. */
const LUCKY = `
  import { defineGame, unlessLegal, wholeNumber } from 'arcade-elements/kit/rules';
  const legal = ({ named }, seat) =>
    seat === 1 && named === null
      ? Array.from({ length: 50 }, (_, number) => ({ type: 'name', seat, number }))
      : [];
  export const lucky = defineGame({
    name: 'lucky',
    players: { min: 2, max: 2 },
    intents: { name: { seat: wholeNumber(0, 1), number: wholeNumber(0, 49) } },
    setup: () => ({ named: null }),
    legal,
    apply: (state, move) => unlessLegal(move, legal(state, move.seat)) ?? void (state.named = move.number),
    view: (state) => ({ ...state }),
    result: ({ named }) => (named === null ? null : { score: 1, winners: [named === 37 ? 1 : 0] }),
  });`;

/** Runs the game as a page or a Worker does. A module in `external` cannot be fetched. */
async function playConnected(external) {
  const source = `${LUCKY} export { connect } from 'arcade-elements/channels';`;
  const code = await bundleCode(source, { format: 'esm', external });
  const { lucky, connect } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const model = lucky.create({
    seed: 1,
    players: [{ name: 'Ann' }, { name: 'Bo', bot: 'normal' }],
  });
  const channel = new EventTarget();
  let status;
  channel.addEventListener('lucky-status', ({ detail }) => (status = detail));
  const disconnect = connect(model, channel);
  await once(channel, 'game-over');
  const { named } = model.view();
  const { simplerBot } = status;
  channel.dispatchEvent(new CustomEvent('lucky-intent', { detail: { type: 'start' } }));
  disconnect();
  return { named, simplerBot, inNextGame: status.simplerBot };
}

describe('A game with no bots of its own', () => {
  it("has the kit's bot, under connect", async () => {
    const { named, simplerBot } = await playConnected([]);
    assert.deepEqual([named, simplerBot], [37, undefined]);
  });

  it('goes on by chance where that cannot be fetched, and says so in the status and once in the console', async ({
    mock,
  }) => {
    const error = mock.method(console, 'error', () => {});
    const { named, simplerBot, inNextGame } = await playConnected(['../bots/suggest.js']);
    assert.deepEqual([typeof named, simplerBot, inNextGame], ['number', true, undefined]);
    assert.equal(error.mock.callCount(), 1);
  });

  it("has the kit's bot in a room", async (test) => {
    const config = await bundleConfig(`${LUCKY} export default { games: [lucky] };`);
    const server = await startServer({ config });
    test.after(() => server.stop());
    const ann = await host(server.url, { game: 'lucky' });
    await ann.room.send({ type: 'add-bot' });
    await ann.room.start();
    assert.equal((await ann.until((_, { named }) => named !== null && [named]))[0], 37);
  });
});
