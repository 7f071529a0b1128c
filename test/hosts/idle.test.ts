import { expect } from '@open-wc/testing';
import { controlledClock, drawn } from '../support/clock.js';
import { collectGarbage, needs } from '../support/commands.js';
import { GAMES, mount, sandbox, tidyAfterEach, VIEWS } from '../support/games.js';

/** Long enough for a passing message to go, and a burst of sparks to fade. */
const AFTERGLOW_MS = 3000;

describe('A game costs nothing', () => {
  const clock = controlledClock();
  tidyAfterEach();

  /** The controlled clock counts frames among its timers. Animations run on the real one. */
  async function expectAsleep(view) {
    await drawn();
    for (const animation of view.shadowRoot.getAnimations()) {
      expect(animation.effect.getComputedTiming().endTime).to.be.below(AFTERGLOW_MS);
      animation.finish();
    }
    await drawn();
    expect(view.shadowRoot.getAnimations(), 'animations').to.have.length(0);
    expect(clock.countTimers(), 'timers and frames').to.equal(0);
  }

  async function running(kind, options) {
    const mounted = await mount(kind, options);
    kind.begin(mounted.line);
    await clock.tickAsync(100);
    await drawn();
    expect(clock.countTimers()).to.be.above(0);
    return mounted;
  }

  function hideTab(hidden) {
    sandbox.restore();
    if (hidden) sandbox.stub(document, 'hidden').get(() => true);
    document.dispatchEvent(new Event('visibilitychange'));
  }

  const hidings = {
    'in a hidden tab': (view, hidden) => hideTab(hidden),
    'with the attribute hidden': (view, hidden) => (view.hidden = hidden),
    'scrolled out of sight': (view, hidden) => (view.style.marginTop = hidden ? '300vh' : ''),
  };

  for (const kind of VIEWS) {
    it(`<${kind.tag}> before it is started`, async () => {
      const { view } = await mount(kind);
      await clock.tickAsync(50);
      await expectAsleep(view);
    });

    it(`<${kind.tag}> while it is paused, or waits for a person`, async () => {
      const { view, line } = await running(kind);
      if (kind.game === 'debris') line.send({ type: 'pause' });
      await clock.tickAsync(kind.settleMs);
      await expectAsleep(view);
    });

    it(`<${kind.tag}> once it is over`, async () => {
      const { view, line } = await mount(kind);
      await kind.end(line, clock);
      await clock.tickAsync(AFTERGLOW_MS);
      await expectAsleep(view);
    });

    for (const [where, hide] of Object.entries(hidings)) {
      it(`<${kind.tag}> ${where}, and then goes on`, async () => {
        const { view, line } = await running(kind);
        hide(view, true);
        await expectAsleep(view);

        hide(view, false);
        await drawn();
        if (kind.game === 'debris') line.send({ type: 'resume' });
        const before = line.state;
        await clock.tickAsync(kind.settleMs);
        expect(line.state).not.to.eql(before);
      });
    }
  }

  for (const [kind, model] of [
    [GAMES[1], 'attract'],
    [GAMES[2], 'players="Ann:easy, Bo:hard"'],
  ]) {
    it(`<${kind.tag}> that plays itself, out of sight from the start`, async () => {
      const { view } = await mount(kind, { model, around: '<div hidden>$</div>' });
      await expectAsleep(view);
    });
  }

  it('for the end screen of the run before, which had the focus', async function () {
    needs(this, 'collectGarbage');
    const [, debris] = GAMES;
    const { view, line } = await mount(debris);
    view.focus();
    await debris.end(line, clock);
    await drawn();
    const button = new WeakRef(view.shadowRoot.activeElement);
    expect(button.deref().localName).to.equal('button');
    debris.begin(line);
    await clock.tickAsync(100);
    for (let round = 0; round < 20 && button.deref(); round++) {
      await drawn();
      await collectGarbage();
    }
    expect(!!button.deref()).to.be.false;
  });
});
