import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import '../../../components/debris/index.js';
import { controlledClock, drawn, until } from '../../support/clock.js';
import { needs, sendMouse, touch } from '../../support/commands.js';
import { centreOf, click } from '../../support/pointer.js';
import { hands, holding, realGame, RELEASED } from './field.js';

const clock = controlledClock();
const keys = hands();

describe('<debris-field> with a mouse', () => {
  it('works every menu, and shows no touch controls', async () => {
    const { line, part } = await realGame();
    for (const [button, phase] of [
      ['start', 'playing'],
      ['pause', 'paused'],
      ['resume', 'playing'],
      ['pause', 'paused'],
      ['quit', 'title'],
    ]) {
      await click(part(button));
      expect(line.state.phase).to.equal(phase);
      expect(part('touch-control')).to.equal(null);
    }
  });

  it('aims and fires while the main button is held, and boosts with the other', async () => {
    const { line, part } = await realGame();
    await click(part('start'));
    const [x, y] = centreOf(part('field'));
    await sendMouse({ type: 'move', position: [x - 150, y + 150] });
    await sendMouse({ type: 'down' });
    await clock.tickAsync(1000);
    expect(line.state.ship.angle).to.be.closeTo(0.75 * Math.PI, 0.06);
    expect(line.heard.intent.at(-1)).to.deep.equal(holding({ fire: true }));
    // By hand, since WebKit's driver cannot release the secondary button.
    const both = { pointerType: 'mouse', buttons: 3, bubbles: true };
    part('field').dispatchEvent(new PointerEvent('pointermove', both));
    expect(line.heard.intent.at(-1)).to.deep.equal(holding({ fire: true, thrust: true }));
    await sendMouse({ type: 'up' });
    expect(line.heard.intent.at(-1)).to.deep.equal(RELEASED);
  });

  it('goes full screen, and pauses when that ends', async () => {
    const { field, line, part } = await realGame();
    await click(part('start'));
    await click(part('full-screen'));
    await until(() => part('full-screen').ariaPressed === 'true');
    expect([document.fullscreenElement === field, line.state.phase]).to.eql([true, 'playing']);
    await document.exitFullscreen();
    await until(() => part('full-screen').ariaPressed === 'false');
    expect(line.state.phase).to.equal('paused');
  });

  it('sounds a shot, unless it is muted', async () => {
    const { part, field } = await realGame();
    const started = sinon.spy(AudioScheduledSourceNode.prototype, 'start');
    const notesOfAShot = async () => {
      await keys.press('z');
      started.resetHistory();
      await clock.tickAsync(300);
      return started.callCount;
    };
    try {
      await click(part('start'));
      expect(await notesOfAShot()).to.equal(0);
      await click(part('mute'));
      expect([field.muted, await notesOfAShot()]).to.deep.equal([false, 1]);
    } finally {
      started.restore();
    }
  });
});

describe('<debris-field> on a touch screen', () => {
  const press = (element) => touch(...centreOf(element));

  async function started(context, style?) {
    needs(context, 'touch');
    const game = await realGame({ style });
    await (await press(game.part('start'))).lift();
    await until(() => game.part('touch-control'));
    return game;
  }

  it('takes several fingers at once, and a thumb that rolls from left to right', async function () {
    const { line, named } = await started(this);
    const held = () => line.heard.intent.at(-1);
    const thumb = await press(named('Turn left'));
    const trigger = await press(named('Fire'));
    const booster = await press(named('Boost'));
    await until(() => held().thrust);
    expect(held()).to.deep.equal(holding({ turn: -1, fire: true, thrust: true }));
    await thumb.moveTo(...centreOf(named('Turn right')));
    await trigger.lift();
    await until(() => !held().fire);
    expect(held()).to.deep.equal(holding({ turn: 1, thrust: true }));
    await thumb.lift();
    await booster.lift();
    await drawn();
    expect(held()).to.deep.equal(RELEASED);
  });

  it('pauses by its button, also while a finger is on the trigger', async function () {
    const { line, named } = await started(this);
    await press(named('Fire'));
    await (await press(named('Pause'))).lift();
    await until(() => line.state.phase === 'paused');
    expect(line.heard.intent.slice(-2)).to.deep.include(RELEASED);
  });

  for (const height of [270, 405, 560]) {
    it(`keeps large controls clear of the field in a box of 360 by ${height}`, async function () {
      const { field, part } = await started(this, `width: 360px; height: ${height}px`);
      const canvas = part('field').getBoundingClientRect();
      const controls = field.shadowRoot.querySelectorAll('[part~=touch-control]');
      expect(controls).to.have.length(4);
      for (const control of controls) {
        const { top, right, width, height } = control.getBoundingClientRect();
        expect(Math.min(width, height)).to.be.at.least(44);
        expect(top).to.be.at.least(canvas.bottom);
        expect(right).to.be.at.most(field.getBoundingClientRect().right);
      }
      expect(canvas.width / canvas.height).to.be.closeTo(4 / 3, 0.01);
      expect(canvas.width).to.be.at.least(Math.min(360, height - 10));
    });
  }

  it('keeps its buttons clear of the longest score and level at 360 px', async function () {
    const { line, part, field } = await started(this, 'width: 360px; height: 405px');
    line.emit('state', { ...line.state, score: 1_000_000, multiplier: 10, level: 10 });
    await field.updateComplete;
    const box = (name) => part(name).getBoundingClientRect();
    const icon = (name) => part(name).firstElementChild.getBoundingClientRect();
    expect(box('multiplier').right).to.be.below(icon('pause').left);
    expect(icon(part('full-screen') ? 'full-screen' : 'mute').right).to.be.below(box('level').left);
  });

  it('puts the controls away when a key is used', async function () {
    const { part } = await started(this);
    await keys.press('ArrowLeft');
    expect(part('touch-control')).to.equal(null);
  });
});
