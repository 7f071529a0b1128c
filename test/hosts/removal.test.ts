import { expect, fixtureSync } from '@open-wc/testing';
import { connect } from '../../channels/index.js';
import { tap } from '../support/channel.js';
import { controlledClock, drawn } from '../support/clock.js';
import { collectGarbage, needs } from '../support/commands.js';
import { BOX, ownModel, sandbox, tidyAfterEach, VIEWS } from '../support/games.js';

/** Gives a function that names the observers, and the listeners outside elements, still at work. */
function keepLedger() {
  const observers = [IntersectionObserver, ResizeObserver, MutationObserver].map((type) => ({
    observe: sandbox.spy(type.prototype, 'observe'),
    disconnect: sandbox.spy(type.prototype, 'disconnect'),
  }));
  const add = sandbox.spy(EventTarget.prototype, 'addEventListener');
  const remove = sandbox.spy(EventTarget.prototype, 'removeEventListener');
  const isUndone = (call, undo, isSame = () => true) =>
    undo
      .getCalls()
      .some((it) => it.thisValue === call.thisValue && it.calledAfter(call) && isSame(it));
  return () => [
    ...observers
      .flatMap(({ observe, disconnect }) =>
        observe.getCalls().filter((call) => !isUndone(call, disconnect)),
      )
      .map((call) => call.thisValue.constructor.name),
    ...add
      .getCalls()
      .filter(({ thisValue }) => thisValue === document || !(thisValue instanceof Node))
      .filter(({ args }) => !args[2]?.signal?.aborted)
      .filter((call) => !isUndone(call, remove, ({ args }) => args[1] === call.args[1]))
      .map(({ args }) => args[0]),
  ];
}

for (const kind of VIEWS) {
  const { game, tag } = kind;

  describe(`A host that removes <${tag}> for good`, () => {
    const clock = controlledClock();
    tidyAfterEach();

    /** Each puts a view on `page`, and gives its channel. */
    const layouts = {
      alone(page) {
        page.innerHTML = `<${tag} style="${BOX}"></${tag}>`;
        return ownModel(page.firstChild, game);
      },
      'from a model that stays'(page) {
        page.innerHTML = `<${tag} channel="far" style="${BOX}"></${tag}>`;
        page.insertAdjacentHTML('beforeend', `<${game}-model id="far"></${game}-model>`);
        return page.lastChild;
      },
    };

    async function playAndRemove(page, layOut, meanwhile = () => {}) {
      const channel = layOut(page);
      const view = page.firstChild;
      await drawn();
      kind.begin({
        send: (detail) => channel.dispatchEvent(new CustomEvent(`${game}-intent`, { detail })),
      });
      await clock.tickAsync(100);
      await drawn();
      meanwhile();
      view.remove();
      await drawn();
      return new WeakRef(view);
    }

    for (const [how, layOut] of Object.entries(layouts)) {
      it(`${how}: no timer, listener or observer is left`, async () => {
        const page = fixtureSync('<div></div>');
        const atWork = keepLedger();
        await playAndRemove(page, layOut, () => {
          expect(atWork()).to.include.members(['IntersectionObserver', 'visibilitychange']);
          expect(clock.countTimers()).to.be.above(0);
        });
        expect(atWork()).to.eql([]);
        expect(clock.countTimers()).to.equal(0);
      });

      it(`${how}: it is collected`, async function () {
        needs(this, 'collectGarbage');
        const view = await playAndRemove(fixtureSync('<div></div>'), layOut);
        // An animation holds its element until it has ended.
        for (let round = 0; round < 20 && view.deref(); round++) {
          await drawn();
          await collectGarbage();
        }
        expect(!!view.deref()).to.be.false;
      });
    }

    it('from a plain channel: it says so, and listens no more', async () => {
      const { channel, heard } = tap(new EventTarget(), game);
      const disconnect = connect(kind.create(), channel);
      const page = fixtureSync('<div></div>');
      const atWork = keepLedger();
      await playAndRemove(page, () => {
        page.append(Object.assign(document.createElement(tag), { channel }));
        return channel;
      });
      expect(heard.presence.at(-1).visible).to.be.false;
      expect(atWork()).to.eql([]);
      disconnect();
    });
  });
}
