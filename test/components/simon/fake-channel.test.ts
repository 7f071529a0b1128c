import { expect, fixture } from '@open-wc/testing';
import sinon from 'sinon';
import '../../../components/simon/view.js';
import { simon as de } from '../../../components/simon/strings.de.js';
import { tap } from '../../support/channel.js';
import { until } from '../../support/clock.js';
import { click } from '../../support/pointer.js';
import { seeBoard } from './board.js';

const IDLE = { phase: 'idle', round: 0, lit: null, progress: 0, decoded: '' };

describe('<simon-board> on a scripted channel, with no model loaded', () => {
  let board, line, seen;

  beforeEach(async () => {
    board = await fixture('<simon-board style="height: 480px"></simon-board>');
    line = tap(new EventTarget(), 'simon');
    board.channel = line.channel;
    seen = seeBoard(board);
    await board.updateComplete;
  });

  async function emit(topic, detail) {
    line.emit(topic, detail);
    await board.updateComplete;
  }

  it('joins, and waits for a state', () => {
    expect(customElements.get('simon-model')).to.equal(undefined);
    expect(line.heard.join).to.deep.equal([{ protocol: 1 }]);
    expect(seen.words('notice')).to.equal('Waiting for the game…');
  });

  it('draws what it hears, and sends intents without guessing their result', async () => {
    await emit('state', IDLE);
    await click(seen.part('button'));
    expect(seen.part('button').disabled).to.equal(false);
    await emit('state', { ...IDLE, phase: 'showing', round: 9, lit: 'blue', decoded: 'OK' });
    expect(seen.glowing()).to.equal('blue');
    expect([seen.words('hub'), seen.words('tape')]).to.deep.equal(['Round 9 Start', 'OK']);
    await emit('state', { ...IDLE, phase: 'listening', round: 9, progress: 40 });
    await click(seen.part('red'));
    expect(seen.part('progress').value).to.equal(40);
    expect(line.heard.intent).to.deep.equal([{ type: 'start' }, { type: 'press', pad: 'red' }]);
  });

  it('waits again when the model leaves', async () => {
    await emit('state', IDLE);
    await emit('status', { protocol: 1, connected: false });
    expect(seen.words('notice')).to.equal('Waiting for the game…');
    expect(seen.part('button')).to.equal(null);
  });

  it('reports its presence, and its removal', async () => {
    await until(() => line.heard.presence.length);
    board.remove();
    await until(() => line.heard.presence.length === 2);
    const [{ view }] = line.heard.presence;
    expect(line.heard.presence).to.deep.equal([true, false].map((visible) => ({ view, visible })));
  });

  it('shows that the model speaks another protocol, however it is told', async () => {
    const error = { code: 'unsupported-protocol', message: '' };
    await emit('state', IDLE);
    await emit('refused', { intent: { protocol: 7 }, error });
    expect(seen.part('notice'), 'another view’s refusal').to.equal(null);
    await emit('status', { protocol: 2, connected: true });
    expect(seen.words('notice')).to.include('protocol');
    await emit('status', { protocol: 1, connected: true });
    await emit('refused', { intent: { protocol: 1 }, error });
    expect(seen.words('notice')).to.include('protocol');
  });

  for (const [width, height] of [
    [240, 360],
    [300, 250],
    [300, 300],
    [400, 260],
    [480, 240],
    [640, 360],
  ]) {
    it(`keeps its pads and words clear of each other in a box of ${width} by ${height}`, async () => {
      board.style.cssText = `width: ${width}px; height: ${height}px`;
      board.strings = de;
      await emit('status', { protocol: 1, connected: true, best: 12 });
      await emit('state', { ...IDLE, phase: 'listening', round: 9, decoded: 'LONG '.repeat(40) });
      const box = (name) => seen.part(name).getBoundingClientRect();
      expect(box('hub').left - box('red').left, 'the pad beside the hub').to.be.above(20);
      expect(box('mute').width).to.equal(44);
      expect(box('tape').bottom).to.be.below(box('stage').bottom);
      expect(seen.part('headline').scrollWidth).to.be.at.most(seen.part('headline').clientWidth);
    });
  }

  it('asks the window that it has moved to about motion, and vibrates there', async () => {
    const frame = await fixture<HTMLIFrameElement>('<iframe></iframe>');
    const scope = frame.contentWindow;
    const vibrate = sinon.spy();
    sinon.stub(scope, 'matchMedia').returns({ matches: true });
    Object.defineProperty(scope, 'navigator', { value: { vibrate } });
    scope.document.body.append(board);
    await emit('state', { ...IDLE, phase: 'listening', round: 1 });
    seen.part('red').click();
    const animations = seen.part('red').getAnimations();
    const sinking = animations.filter(({ effect }) => 'scale' in effect.getKeyframes()[0]);
    expect([sinking.length, vibrate.callCount]).to.deep.equal([0, 1]);
  });

  it('replays nothing when it comes late', async () => {
    const events = [{ id: 9, type: 'word', pad: 'red' }];
    await emit('state', { ...IDLE, phase: 'resting', round: 9, says: 'SUN', events });
    expect(board.shadowRoot.querySelector('.confetti')).to.equal(null);
    expect(seen.news()).to.equal('');
  });
});
