import { expect, fixture } from '@open-wc/testing';
import { html } from 'lit';
import sinon from 'sinon';
import { define, PlayableView, themeStyles } from '../../../kit/elements.js';
import { tap } from '../../support/channel.js';
import { sendKeys } from '../../support/commands.js';

/** As a stranger would write it: one call, no styles for it, and nothing made inert. */
class DiceView extends PlayableView<'dice'> {
  static styles = [themeStyles];
  keys = [];

  constructor() {
    super({ game: 'dice' });
  }

  keyDown({ key }) {
    this.keys.push(key);
  }

  renderGame({ over }) {
    return html`<button data-primary>Roll</button>
      ${over ? this.renderEndScreen({ title: 'Dice' }) : ''}`;
  }
}
define('dice-view', DiceView);

describe('The end screen of a stranger’s game', () => {
  let view, line, endings;
  const part = (name) => view.shadowRoot.querySelector(`[part~="${name}"]`);
  const words = (name) => part(name)?.textContent.replace(/\s+/g, ' ').trim();

  async function show(state) {
    line.emit('state', state);
    await view.updateComplete;
  }

  async function end(score, status = {}) {
    line.emit('status', { protocol: 1, connected: true, best: 9, toBeat: 9, ...status });
    const detail = { game: 'dice', score };
    line.channel.dispatchEvent(new CustomEvent('game-over', { detail }));
    await show({ over: true });
    return detail;
  }

  beforeEach(async () => {
    const page = await fixture(
      '<p><dice-view style="width: 360px; height: 540px"></dice-view></p>',
    );
    view = page.firstElementChild;
    line = tap((view.channel = new EventTarget()), 'dice');
    endings = [];
    page.addEventListener('game-ending', ({ detail }) => endings.push(detail));
    await view.updateComplete;
    await show({ over: false });
  });

  it('has the result and the best, and gives the focus to Play again', async () => {
    view.focus();
    await end(4);
    expect(['headline', 'final-score', 'best', 'verdict'].map(words)).to.eql([
      'Game over',
      '4',
      'Best 9',
      undefined,
    ]);
    await sendKeys({ press: 'Enter' });
    expect(line.heard.intent).to.eql([{ type: 'start' }]);
  });

  it('puts a new best first and largest, with a daily game’s streak and line', async () => {
    await end(12, { best: 12, daily: { day: '2030-03-02', streak: 3 } });
    const sizeOf = (name) => parseFloat(getComputedStyle(part(name)).fontSize);
    expect(words('dialog')).to.match(/^New best! Game over Score 12 Best 12 Day streak 3 /);
    expect(sizeOf('verdict')).to.be.above(sizeOf('headline'));
    expect(words('daily-line')).to.include('Dice · Daily challenge, Mar 2, 2030 · Score 12');
    view.shadowRoot.getAnimations().forEach((animation) => animation.finish());
    await expect(view).to.be.accessible();
  });

  it('takes an offer and a rank from the page, and leaves the offer its keys', async () => {
    const result = await end(4);
    const offer = document.createElement('input');
    endings[0].show({ offer });
    await view.updateComplete;
    offer.focus();
    await sendKeys({ press: 'r' });
    expect([offer.value, view.keys]).to.eql(['r', []]);
    endings[0].show({ offer: null, rank: 3 });
    await view.updateComplete;
    expect([offer.isConnected, words('rank')]).to.eql([false, 'Rank 3']);
    expect(view.shadowRoot.activeElement === part('start')).to.be.true;
    expect(endings.map((ending) => ending.result === result)).to.eql([true]);
  });

  it('says when it has gone, and shows no late answer on the next', async () => {
    await end(4);
    const gone = sinon.spy();
    endings[0].signal.addEventListener('abort', gone);
    await show({ over: false });
    await end(5);
    endings[0].show({ rank: 3 });
    await view.updateComplete;
    expect([gone.callCount, endings.length, words('rank')]).to.eql([1, 2, undefined]);
    view.remove();
    expect(endings[1].signal.aborted).to.be.true;
  });

  for (const [where, status] of [
    ['in a room', { seat: 1 }],
    ['in a replay', { watching: true }],
  ]) {
    it(`has no Play again ${where}`, async () => {
      await end(4, status);
      expect([words('final-score'), words('start')]).to.eql(['4', undefined]);
    });
  }
});
