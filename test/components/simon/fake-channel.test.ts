import { expect, fixture } from '@open-wc/testing';
import '../../../components/simon/view.js';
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

  it('replays nothing when it comes late', async () => {
    const events = [{ id: 9, type: 'word', pad: 'red' }];
    await emit('state', { ...IDLE, phase: 'resting', round: 9, says: 'SUN', events });
    expect(board.shadowRoot.querySelector('.confetti')).to.equal(null);
    expect(seen.news()).to.equal('');
  });
});
