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
  const disconnect = connect(model, channel);
  await once(channel, 'game-over').finally(disconnect);
  return model.view().named;
}

describe('A game with no bots of its own', () => {
  it("has the kit's bot, under connect", async () => {
    assert.equal(await playConnected([]), 37);
  });

  it('goes on by chance where that cannot be fetched, and says so once', async ({ mock }) => {
    const error = mock.method(console, 'error', () => {});
    assert.equal(typeof (await playConnected(['../bots/suggest.js'])), 'number');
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
