import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import '../../../components/debris/index.js';
import '../../../components/replay/index.js';
import { controlledClock, until } from '../../support/clock.js';
import { click } from '../../support/pointer.js';
import { hands, holding, realGame, RELEASED } from './field.js';

const [A, B, TRIGGER, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 7, 9, 12, 13, 14, 15];

describe('<debris-field> with a gamepad', () => {
  const clock = controlledClock();
  const keys = hands();
  let game, pads, getGamepads;

  beforeEach(async () => {
    pads = [null];
    getGamepads = sinon.spy(() => pads);
    Object.defineProperty(navigator, 'getGamepads', { value: getGamepads, configurable: true });
    game = await realGame();
  });
  afterEach(() => {
    delete navigator.getGamepads;
    sinon.restore();
  });

  async function hold(pressed = [], axes = [0, 0]) {
    const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: pressed.includes(at) }));
    const isNew = !pads[1];
    pads = [null, { mapping: 'standard', buttons, axes }];
    if (isNew) dispatchEvent(new Event('gamepadconnected'));
    await clock.tickAsync(50);
  }

  async function press(button) {
    await hold([button]);
    await hold();
  }

  it('works the menus, once for each press', async () => {
    game.field.focus();
    for (const [button, phase] of [
      [A, 'playing'],
      [START, 'paused'],
      [START, 'playing'],
      [START, 'paused'],
      [DOWN, 'paused'],
      [A, 'title'],
    ]) {
      await press(button);
      expect(game.line.state.phase).to.equal(phase);
    }
  });

  it('flies by the buttons or the stick, outside its dead zone', async () => {
    game.field.focus();
    await press(START);
    for (const [buttons, axes, controls] of [
      [[LEFT, A], [0, 0], { turn: -1, fire: true }],
      [[RIGHT, UP], [0, 0], { turn: 1, thrust: true }],
      [[B, TRIGGER], [0, 0], { thrust: true, fire: true }],
      [[], [-0.7, -0.7], { turn: -1, thrust: true }],
      [[], [0.2, -0.2], {}],
    ]) {
      await hold(buttons, axes);
      expect(game.line.heard.intent.at(-1)).to.deep.equal(holding(controls));
    }
  });

  it('lets go when the pad is unplugged', async () => {
    game.field.focus();
    await press(START);
    await hold([LEFT]);
    pads = [];
    await clock.tickAsync(50);
    expect(game.line.heard.intent.at(-1)).to.deep.equal(RELEASED);
  });

  it('reads the pad only while it has focus and one is connected', async () => {
    await press(A);
    expect([game.line.state.phase, getGamepads.callCount]).to.deep.equal(['title', 0]);
    game.field.focus();
    expect(clock.countTimers()).to.equal(1);
    game.page.querySelector('input').focus();
    await clock.tickAsync(50);
    expect(clock.countTimers()).to.equal(0);
    pads = [];
    game.field.focus();
    await clock.tickAsync(50);
    expect(clock.countTimers()).to.equal(0);
  });

  it('takes no notice of pedals, whose axes rest at -1', async () => {
    game.field.start();
    pads = [{ mapping: '', buttons: [], axes: [-1, -1, -1] }];
    dispatchEvent(new Event('gamepadconnected'));
    await clock.tickAsync(200);
    expect(game.line.state.ship).to.include({ spin: 0, thrusting: false });
    await keys.down('ArrowRight');
    await clock.tickAsync(200);
    expect(game.line.state.ship.spin).to.be.above(0);
  });

  it('has sound, once the page has had a gesture', async () => {
    await click(game.page.querySelector('input'));
    game.field.muted = false;
    game.field.focus();
    game.line.send({ type: 'start' });
    const started = sinon.spy(AudioScheduledSourceNode.prototype, 'start');
    await press(A);
    expect(started.thisValues.map(({ type }) => type)).to.include('square');
  });

  it('chooses on the title', async () => {
    game.field.focus();
    for (const button of [DOWN, A]) await press(button);
    expect(game.line.state).to.include({ phase: 'title', difficulty: 'easy' });
    await press(START);
    expect(game.line.state).to.include({ phase: 'playing', difficulty: 'easy' });
  });

  it('reaches Share on the end screen, and gets out of its dialog', async () => {
    const focusedWords = () => {
      let element = document.activeElement;
      while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
      return element.textContent.trim();
    };
    async function choose(words) {
      for (let step = 0; step < 6 && focusedWords() !== words; step++) await press(RIGHT);
      expect(focusedWords()).to.equal(words);
      await press(A);
    }
    game = await realGame({ options: 'lives="1" difficulty="hard"' });
    game.field.start();
    for (let second = 0; second < 300 && game.line.state.phase === 'playing'; second++)
      clock.tick(1000);
    await until(() => game.part('replay-actions')?.shadowRoot?.querySelector('button'));
    await choose('Share');
    const dialog = () => game.field.shadowRoot.querySelector('arcade-replay-share');
    await until(() => dialog().shadowRoot.querySelector('button'));
    await choose('Close');
    expect([!dialog(), focusedWords()]).to.eql([true, 'Share']);
  });

  it('gives each of a team a pad, which stays theirs when another is unplugged', async () => {
    game = await realGame({ options: 'players="Ann, Bo, Cy"' });
    await until(() => game.part('roster'));
    game.field.start();
    const pad = (index, lean) => ({ index, mapping: 'standard', buttons: [], axes: [lean, 0] });
    async function turnsWith(...plugged) {
      pads = plugged;
      dispatchEvent(new Event('gamepadconnected'));
      await clock.tickAsync(100);
      return game.line.state.ships.map(({ spin }) => Math.sign(spin));
    }
    expect(await turnsWith(pad(0, 1))).to.eql([0, 0, 1]);
    expect(await turnsWith(pad(0, 1), pad(1, -1))).to.eql([0, 1, -1]);
    expect(await turnsWith(null, pad(1, -1))).to.eql([0, 0, -1]);
  });

  it('plays on where gamepads are forbidden', async () => {
    Object.defineProperty(navigator, 'getGamepads', { value: sinon.stub().throws() });
    game.part('start').click();
    await clock.tickAsync(100);
    expect(game.line.state.tick).to.be.above(3);
  });
});
