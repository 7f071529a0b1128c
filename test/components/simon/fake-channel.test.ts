import { expect, fixture } from '@open-wc/testing';
import sinon from 'sinon';
import '../../../components/simon/view.js';
import { simon as de } from '../../../components/simon/strings.de.js';
import { simon as es } from '../../../components/simon/strings.es.js';
import { simon as fr } from '../../../components/simon/strings.fr.js';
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

  it('marks the model’s mode, until that has taken the player’s', async () => {
    const state = { ...IDLE, mode: 'morse', canSetMode: true };
    const marked = () => seen.part('modes').querySelector(':checked').value;
    await emit('state', state);
    await click(seen.part('modes').querySelector('[value=classic]'));
    expect([marked(), line.heard.intent]).to.eql([
      'morse',
      [{ type: 'set-mode', mode: 'classic' }],
    ]);
    await emit('state', { ...state, mode: 'classic' });
    expect(marked()).to.equal('classic');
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

  // Letter spacing stands in for a font that is wider or narrower than any on this machine.
  const FONTS = { 'its font': 0, 'a wide font': 0.04, 'a narrow font': -0.08 };
  const PLAYING = { ...IDLE, phase: 'listening', round: 9, decoded: 'LONG '.repeat(40) };
  const SCREENS = [
    { ...IDLE, canSetMode: true },
    PLAYING,
    { ...PLAYING, phase: 'resting' },
    { ...PLAYING, paused: true },
  ];
  const PIECES = 'h2, [part=best], [part~=mute], [part=console], [part=tape], .controls > *';

  function overlaps() {
    const stage = seen.part('stage').getBoundingClientRect();
    const pieces = [...board.shadowRoot.querySelectorAll(PIECES)]
      .map((piece) => [piece.getAttribute('part'), piece.getBoundingClientRect()])
      .filter(([, box]) => box.width);
    const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
    const meet = (a, b) => shared(a, b, 'left', 'right') > 1 && shared(a, b, 'top', 'bottom') > 1;
    const isOutside = (box) => box.right > stage.right || box.bottom > stage.bottom;
    return pieces.flatMap(([name, box], index) => [
      ...(isOutside(box) ? [`${name} is outside`] : []),
      ...pieces
        .slice(0, index)
        .flatMap(([other, its]) => (meet(box, its) ? [`${name} is on ${other}`] : [])),
    ]);
  }

  const BOXES = [
    [240, 360],
    [300, 250],
    [300, 300],
    [400, 260],
    [480, 240],
    [640, 360],
  ];

  for (const [width, height] of BOXES) {
    for (const [font, spacing] of Object.entries(FONTS)) {
      it(`keeps pads and words apart in a box of ${width} by ${height}, in ${font}`, async () => {
        board.style.cssText = `width: ${width}px; height: ${height}px`;
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(`.stage * { letter-spacing: ${spacing}em }`);
        board.shadowRoot.adoptedStyleSheets = [...board.shadowRoot.adoptedStyleSheets, sheet];
        const box = (name) => seen.part(name).getBoundingClientRect();
        for (const strings of [null, de, es, fr]) {
          board.strings = strings;
          for (const state of SCREENS) {
            const canContinue = state.phase === 'idle';
            await emit('status', { protocol: 1, connected: true, best: 12, canContinue });
            await emit('state', state);
            const where = `${state.phase} in ${strings?.locale}`;
            expect(overlaps(), where).to.eql([]);
            expect(box('hub').left - box('red').left, `a pad, ${where}`).to.be.above(20);
            expect(box('mute').width).to.equal(44);
            const headline = seen.part('headline');
            expect(headline.scrollWidth, where).to.be.at.most(headline.clientWidth);
          }
        }
      });
    }
  }

  for (const [width, height] of BOXES) {
    it(`keeps the result and Start in sight in a box of ${width} by ${height}`, async () => {
      board.style.cssText = `width: ${width}px; height: ${height}px`;
      board.strings = de;
      await emit('status', { protocol: 1, connected: true, best: 8, toBeat: 3 });
      await emit('state', { ...PLAYING, phase: 'lost', expected: 'red', canSetMode: true });
      board.shadowRoot.getAnimations().forEach((animation) => animation.finish());
      for (const name of ['verdict', 'headline', 'final-score', 'start']) {
        const { x, y, width, height } = seen.part(name).getBoundingClientRect();
        const onTop = board.shadowRoot.elementFromPoint(x + width / 2, y + height / 2);
        expect(onTop === seen.part(name), name).to.be.true;
      }
    });
  }

  it('fits the screen of a phone on its side', async () => {
    const frame = await fixture<HTMLIFrameElement>('<iframe width="844" height="340"></iframe>');
    board.removeAttribute('style');
    frame.contentDocument.body.append(board);
    await emit('state', PLAYING);
    expect(board.offsetHeight).to.be.at.most(340);
    expect(seen.part('console').offsetHeight).to.be.above(260);
    expect(overlaps()).to.eql([]);
  });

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
