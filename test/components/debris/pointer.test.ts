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

  for (const [style, angle] of [
    ['zoom: 1.5', 0.75 * Math.PI],
    ['scale: 0.6 1.2', Math.atan2(1, -2)],
    ['rotate: 90deg', 0.25 * Math.PI],
  ]) {
    it(`aims at the pointer under ${style}`, async () => {
      const box = 'position: fixed; left: 20px; top: 60px; width: 320px';
      const { field, line } = await realGame({ style: `${box}; ${style}` });
      field.start();
      await drawn();
      const [x, y] = style.startsWith('zoom') ? [270, 270] : [180, 180];
      await sendMouse({ type: 'move', position: [x - 70, y + 70] });
      await sendMouse({ type: 'down' });
      await clock.tickAsync(1200);
      expect(line.state.ship.angle).to.be.closeTo(angle, 0.08);
      await sendMouse({ type: 'up' });
    });
  }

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

  async function started(context, style?, options?) {
    needs(context, 'touch');
    const game = await realGame({ style, options });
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

  for (const width of [320, 360, 430]) {
    // No machine has every font, so wider letters stand in for a wide one.
    for (const spacing of ['-0.05em', '0', '0.15em']) {
      it(`keeps its buttons clear of the figures at ${width} px, letters ${spacing} apart`, async function () {
        const { line, part, field } = await started(this, `width: ${width}px; height: 405px`);
        part('stage').style.letterSpacing = spacing;
        const longest = { score: 1_000_000, multiplier: 10, level: 10, lives: 4 };
        line.emit('state', { ...line.state, ...longest });
        await field.updateComplete;
        const tools = part('pause').parentElement.getBoundingClientRect();
        for (const name of ['score', 'multiplier']) {
          expect(part(name).getBoundingClientRect().right, name).to.be.at.most(tools.left + 1);
        }
        for (const figure of [part('level'), part('lives').firstElementChild]) {
          expect(figure.getBoundingClientRect().left).to.be.at.least(tools.right - 1);
        }
      });
    }
  }

  it('has its controls on screen after Start, also in a box that is taller than that', async function () {
    const { named } = await started(this, `width: 640px; height: ${innerHeight + 200}px`);
    const { top, bottom } = named('Fire').getBoundingClientRect();
    expect(top).to.be.at.least(0);
    expect(bottom).to.be.at.most(innerHeight);
  });

  it('fits the room above its controls, when a first touch brings them', async function () {
    const { part, named } = await started(this, 'width: 300px; height: 560px', 'fit');
    const canvas = part('field').getBoundingClientRect();
    expect(canvas.width).to.be.closeTo(300, 1);
    expect(named('Fire').getBoundingClientRect().top - canvas.bottom).to.be.within(0, 12);
    expect(canvas.height).to.be.above(470);
  });

  it('puts the controls away when a key is used', async function () {
    const { part } = await started(this);
    await keys.press('ArrowLeft');
    expect(part('touch-control')).to.equal(null);
  });
});
