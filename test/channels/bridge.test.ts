import { expect } from '@open-wc/testing';
import { bridge, connect } from '../../channels/index.js';
import { createDebris, createSimon, createUno } from '../../models/index.js';
import { tap } from '../support/channel.js';
import { controlledClock, drawn, until } from '../support/clock.js';

const position = {
  hands: [
    ['red-1', 'blue-7', 'blue-8'],
    ['green-9', 'yellow-3', 'yellow-4'],
  ],
  top: 'red-5',
};

describe('bridge', () => {
  const undos = [];
  const keep = (undo) => (undos.push(undo), undo);
  afterEach(() => undos.splice(0).forEach((undo) => undo()));

  function host(model) {
    const line = tap(new EventTarget(), model.game);
    keep(connect(model, line.channel));
    return line;
  }

  function viewEnd(game, port) {
    const line = tap(new EventTarget(), game);
    return Object.assign(line, { close: keep(bridge(line.channel, port, { game, side: 'view' })) });
  }

  function span(near, game, options = {}) {
    const { port1, port2 } = new MessageChannel();
    const close = keep(bridge(near.channel, port1, { game, side: 'model', ...options }));
    return { far: viewEnd(game, port2), close, port1, port2 };
  }

  /** A port keeps order, so once this is answered, all that went before has arrived. */
  async function flush(far) {
    const count = far.heard.refused.length;
    far.send({ type: 'nothing' });
    await until(() =>
      far.heard.refused.slice(count).some(({ intent }) => intent?.type === 'nothing'),
    );
    far.heard.refused.pop();
  }

  it('carries a game both ways, with no echo', async () => {
    const near = host(createDebris());
    const { far } = span(near, 'debris');
    await flush(far);
    far.send({ type: 'start' });
    far.send({ type: 'pause' });
    far.send({ type: 'save' });
    await flush(far);
    const types = ['nothing', 'start', 'pause', 'save', 'nothing'];
    expect(near.heard.intent.map(({ type }) => type)).to.deep.equal(types);
    expect(far.heard.intent.map(({ type }) => type)).to.deep.equal(types);
    expect(far.heard.state).to.deep.equal(near.heard.state.slice(1));
    expect(far.heard.saved).to.deep.equal(near.heard.saved).and.have.length(1);
    expect(far.status.connected).to.equal(true);
  });

  it('carries game-over, which bubbles at the far end', async () => {
    const near = host(
      createUno({ position: { ...position, hands: [['red-1'], ['red-9']] }, target: 0 }),
    );
    const { far } = span(near, 'uno', { seat: 0 });
    let event;
    far.channel.addEventListener('game-over', (heard) => (event = heard));
    far.send({ type: 'play', seat: 0, card: 'red-1' });
    await flush(far);
    const replay = near.heard.over[0].replay;
    expect(far.heard.over).to.eql([{ game: 'uno', score: 9, winner: 0, scores: [9, 0], replay }]);
    expect(event).to.include({ bubbles: true, composed: true });
  });

  it('lets either end start first, or again, on a BroadcastChannel', async () => {
    const open = () => {
      const port = new BroadcastChannel('bridge-test');
      keep(() => port.close());
      return port;
    };
    const early = viewEnd('simon', open());
    early.emit('presence', { view: 'early', visible: true });
    for (const mode of ['morse', 'classic']) {
      const near = host(createSimon({ mode }));
      const close = keep(bridge(near.channel, open(), { game: 'simon', side: 'model' }));
      await until(() => early.state?.mode === mode && near.heard.presence.length);
      const late = viewEnd('simon', open());
      await until(() => late.state?.mode === mode);
      late.send({ type: 'start' });
      await until(() => early.state.phase === 'showing');
      close();
      await until(() => !early.status.connected);
    }
    expect(early.heard.intent).to.be.empty;
  });

  it('pauses the game when the views’ end closes, and tells those views', async () => {
    const near = host(createDebris());
    const { far } = span(near, 'debris');
    far.emit('presence', { view: 'a', visible: true });
    far.send({ type: 'start' });
    far.close();
    expect(far.status.connected).to.equal(false);
    await until(() => near.state.phase === 'paused');
  });

  it('ignores messages that are not its own, and refuses malformed ones', async () => {
    const near = host(createSimon());
    const { far, port1, port2 } = span(near, 'simon');
    // The greeting that the first brings is answered by a join, and that by a state.
    await flush(far);
    await flush(far);
    const states = far.heard.state.length;
    const start = { arcade: 'simon', from: 'view', topic: 'intent', detail: { type: 'start' } };
    for (const junk of [
      null,
      7,
      'start',
      {},
      { ...start, arcade: 'uno' },
      { ...start, from: 'model' },
    ]) {
      port2.postMessage(junk);
    }
    for (const topic of [
      'join',
      'presence',
      'state',
      'status',
      'refused',
      'game-over',
      'toString',
    ]) {
      for (const detail of [null, 'x', {}]) {
        port2.postMessage({ ...start, topic, detail });
        port1.postMessage({ ...start, from: 'model', topic, detail });
      }
    }
    far.send(null);
    far.send({ type: 'start', then: () => {} });
    await flush(far);
    expect(near.state.phase).to.equal('idle');
    expect(far.heard.state).to.have.length(states);
    expect(far.heard.over).to.be.empty;
    expect(far.heard.refused.map(({ error }) => error.code)).to.deep.equal([
      'bad-intent',
      'bad-intent',
    ]);
  });

  for (const seat of [1, null]) {
    it(`sends nothing of another seat’s to seat ${seat}`, async () => {
      const near = host(createUno({ position }));
      const { far, port2 } = span(near, 'uno', { seat });
      const wire = [];
      port2.addEventListener('message', ({ data }) => wire.push(data));
      near.send({ type: 'play', seat: 0, card: 'blue-7' });
      near.send({ type: 'save' });
      near.send({ type: 'play', seat: 0, card: 'red-1' });
      await flush(far);
      await drawn();
      expect(near.heard.refused).to.have.length(1);
      expect(far.state.top).to.equal('red-1');
      expect(JSON.stringify(wire)).not.to.match(/blue-[78]/);
      expect(JSON.stringify(wire).includes('green-9')).to.equal(seat === 1);
    });

    it(`lets in nothing but the moves of seat ${seat}`, async () => {
      const model = createUno({ position });
      const near = host(model);
      const { far } = span(near, 'uno', { seat });
      const types = ['save', 'load', 'new-match', 'leave', 'continue'];
      for (const type of types) far.send({ type, seat, save: model.save() });
      far.send({ type: 'draw', seat: 0 });
      far.send({ type: 'draw', seat });
      await flush(far);
      const codes = far.heard.refused.map(({ error }) => error.code);
      expect(codes.filter((code) => code === 'not-allowed')).to.have.length(seat ? 6 : 7);
      expect(near.heard.intent).to.deep.equal(seat ? [{ type: 'draw', seat }] : []);
      expect(codes.includes('not-your-turn')).to.equal(seat === 1);
    });
  }

  it('tells a seat which it is, and gives it, not a spectator, a replay whose seed is spent', async () => {
    for (const seed of [7, undefined]) {
      const hands = [['red-1'], ['red-9']];
      const near = host(createUno({ position: { ...position, hands }, target: 0, seed }));
      const ends = [{ seat: 1 }, { seat: null }, {}].map((seat) => span(near, 'uno', seat).far);
      near.send({ type: 'play', seat: 0, card: 'red-1' });
      for (const far of ends) await flush(far);
      expect(ends.map((far) => far.status.seat)).to.eql([1, null, undefined]);
      expect(ends.map((far) => 'replay' in far.heard.over[0])).to.eql([!seed, false, true]);
    }
  });

  it('tells a seat which it is before any state, whichever end starts first', async () => {
    const near = tap(new EventTarget(), 'uno');
    function seatsAtStates(seat) {
      const { far } = span(near, 'uno', { seat });
      const seats = new Set();
      far.channel.addEventListener('uno-state', () => seats.add(far.status?.seat));
      return { far, seats };
    }
    const early = seatsAtStates(0);
    keep(connect(createUno({ position }), near.channel));
    const ends = [early, seatsAtStates(1), seatsAtStates(null)];
    for (const { far } of ends) await flush(far);
    expect(ends.map(({ seats }) => [...seats])).to.eql([[0], [1], [null]]);
  });

  it('tells a seat which it is, also for a model that sends no status', async () => {
    const near = tap(new EventTarget(), 'uno');
    const { far } = span(near, 'uno', { seat: 1 });
    near.emit('state', { seat: 1, phase: 'playing' });
    await until(() => far.state);
    expect(far.status).to.include({ connected: true, seat: 1 });
  });

  it('answers a late seat or spectator without a word to the other ports', async () => {
    const near = host(createUno({ position }));
    const first = span(near, 'uno', { seat: null }).far;
    await flush(first);
    await flush(first);
    const counts = () => [near.heard.state.length, first.heard.state.length];
    const before = counts();
    const late = [1, null].map((seat) => span(near, 'uno', { seat }).far);
    for (const far of [...late, ...late, first]) await flush(far);
    expect(late.map((far) => far.state.seat)).to.eql([1, null]);
    expect(late[0].state.hand).to.have.members(position.hands[1]);
    expect(counts()).to.eql(before);
  });

  it('refuses a view with a huge id, and views beyond a hundred', async () => {
    const near = host(createUno({ position }));
    const { far, port2 } = span(near, 'uno', { seat: null });
    await flush(far);
    await flush(far);
    for (const view of ['x'.repeat(201), ...Array(101).keys()].map(String)) {
      const detail = { view, visible: true };
      port2.postMessage({ arcade: 'uno', from: 'view', topic: 'presence', detail });
    }
    await flush(far);
    expect(near.heard.presence).to.have.length(100);
    expect(far.heard.refused.map(({ error }) => error.message)).to.eql([
      "A view's id has at most 200 characters.",
      'At most 100 views can be visible.',
    ]);
  });

  describe('when the far end falls silent', () => {
    const clock = controlledClock();

    async function wait(seconds) {
      for (let second = 0; second < seconds; second++) {
        clock.tick(1000);
        await drawn();
      }
    }

    for (const closed of ['port1', 'port2']) {
      it(`has the views wait and the game pause, after ${closed}.close()`, async () => {
        const near = host(createDebris({ seed: 1 }));
        const { far, ...ports } = span(near, 'debris');
        far.emit('presence', { view: 'a', visible: true });
        far.send({ type: 'start' });
        // Twice, so that no answer to the greeting is still on its way.
        await flush(far);
        await flush(far);
        ports[closed].close();
        await wait(6);
        expect([far.status.connected, near.state.phase]).to.eql([false, 'paused']);
      });
    }

    it('tells a quiet game from a closed port, and comes back after a stall', async () => {
      const { far } = span(host(createSimon()), 'simon');
      await flush(far);
      for (let second = 0; second < 8; second++) {
        clock.tick(1000);
        await flush(far);
      }
      expect(far.heard.status.every(({ connected }) => connected)).to.be.true;
      clock.tick(6000);
      expect(far.status.connected).to.be.false;
      await until(() => far.status.connected);
    });
  });

  it('names a bad option', () => {
    const open = (options) => () => bridge(new EventTarget(), new MessageChannel().port1, options);
    expect(open({ side: 'view' })).to.throw('"game"');
    expect(open({ game: 'uno', side: 'host' })).to.throw('"side"');
    expect(open({ game: 'uno', side: 'model', seat: '1' })).to.throw('"seat"');
  });
});
