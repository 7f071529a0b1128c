import { expect } from '@open-wc/testing';
import { tap } from '../support/channel.js';
import { controlledClock, drawn } from '../support/clock.js';
import { GAMES, mount, tidyAfterEach } from '../support/games.js';

for (const kind of GAMES) {
  const { game } = kind;

  describe(`A host’s listener on <${game}-model>`, () => {
    const clock = controlledClock();
    tidyAfterEach();

    /** Does `act` inside a state listener, with a listener before it and one after. */
    async function actOnState(act) {
      const { model, line: before } = await mount(kind, { model: 'storage="none"' });
      model.addEventListener(`${game}-state`, () => act(model, before), { once: true });
      before.heard.state.length = 0;
      const after = tap(model, game);
      const order = [];
      for (const topic of ['state', 'status']) {
        model.addEventListener(`${game}-${topic}`, ({ detail }) => order.push(detail));
      }
      kind.begin(before);
      await drawn();
      return { before, after, order };
    }

    it('sends an intent, and all hear the states in one order', async () => {
      const next = { debris: { type: 'pause' }, uno: { type: 'leave' } }[game] ?? {
        type: 'load',
        save: kind.create().save(),
      };
      const { before, after } = await actOnState((model, line) => line.send(next));
      expect(new Set(before.heard.state.map(({ phase }) => phase)).size).to.equal(2);
      expect(after.heard.state).to.eql(before.heard.state);
    });

    it('changes an option and sends an intent, and nobody hears the old game last', async () => {
      const { before, after } = await actOnState((model, line) => {
        model.seed = 'another';
        line.send({ type: 'save' });
      });
      expect([before.state.phase, after.state.phase]).to.eql([kind.firstPhase, kind.firstPhase]);
    });

    it('removes the model, and nobody hears from it after it has left', async () => {
      const { order } = await actOnState((model) => model.remove());
      expect(order.at(-1).connected).to.be.false;
      expect(clock.countTimers()).to.equal(0);
    });
  });
}
