import { expect } from '@open-wc/testing';
import { connect } from '../../channels/index.js';
import { createDebris, createSimon, createUno, createUnoBot } from '../../models/index.js';
import { tap } from '../support/channel.js';
import { controlledClock } from '../support/clock.js';

describe('connect', () => {
  const clock = controlledClock();
  let disconnect;
  afterEach(() => disconnect());

  function host(model, options?) {
    const line = tap(new EventTarget(), model.game);
    disconnect = connect(model, line.channel, options);
    return line;
  }

  /** The first move of "E" is Red. */
  function loseSimon(line) {
    line.send({ type: 'start' });
    clock.tick(2000);
    line.send({ type: 'press', pad: 'blue' });
  }

  it('publishes on connecting, on a join and on change, and says when it leaves', () => {
    const line = host(createSimon());
    line.emit('join', { protocol: 1 });
    line.send({ type: 'start' });
    disconnect();
    line.send({ type: 'save' });
    expect(line.heard.state.map(({ phase }) => phase)).to.deep.equal(['idle', 'idle', 'showing']);
    expect(line.heard.status.map(({ connected }) => connected)).to.deep.equal([true, true, false]);
    expect(line.heard.saved).to.be.empty;
    expect(clock.countTimers()).to.equal(0);
  });

  it('answers a refused intent with a copy of it, and no state', () => {
    const line = host(createSimon());
    const intent = { type: 'press', pad: 'red' };
    line.send(intent);
    line.send({ type: 'dance', with: () => {} });
    const [plain, unclonable] = line.heard.refused;
    expect(plain.intent).to.deep.equal(intent);
    expect(plain.intent).not.to.equal(intent);
    expect(plain.error.code).to.equal('wrong-phase');
    expect(unclonable.intent).to.equal(null);
    expect(line.heard.state).to.have.length(1);
  });

  it('answers save with the save alone', () => {
    const model = createSimon();
    const line = host(model);
    line.send({ type: 'save' });
    expect(line.heard.saved).to.deep.equal([model.save()]);
    expect(line.heard.state).to.have.length(1);
  });

  it('tells a view that speaks another protocol so, and gives it no state', () => {
    const line = host(createSimon());
    line.emit('join', { protocol: 2 });
    expect(line.heard.refused[0].error.code).to.equal('unsupported-protocol');
    expect(line.heard.status.map(({ protocol }) => protocol)).to.deep.equal([1, 1]);
    expect(line.heard.state).to.have.length(1);
  });

  it('keeps states in order when a listener sends an intent', () => {
    const line = host(createDebris());
    const phases = [];
    line.channel.addEventListener('debris-state', ({ detail }) => {
      if (detail.phase === 'playing') line.send({ type: 'pause' });
    });
    line.channel.addEventListener('debris-state', ({ detail }) => phases.push(detail.phase));
    line.send({ type: 'start' });
    expect(phases).to.deep.equal(['playing', 'paused']);
  });

  it('runs at 60 ticks a second for a page that answers every state with an intent', () => {
    const line = host(createDebris({ seed: 1 }));
    line.channel.addEventListener('debris-state', () =>
      line.send({ type: 'controls', turn: 1, thrust: false, fire: true }),
    );
    line.send({ type: 'start' });
    clock.tick(1000);
    expect(line.state.tick).to.be.within(59, 60);
  });

  it('shows a control in the next frame, also in one that comes just short of a tick', () => {
    const line = host(createDebris({ seed: 1 }));
    line.send({ type: 'start' });
    // These frames are 16 ms apart, so that one in 25 would bring no tick.
    for (let press = 0; press < 50; press++) {
      const thrust = press % 2 === 0;
      clock.tick(32);
      line.send({ type: 'controls', turn: 0, thrust, fire: false });
      clock.tick(16);
      expect(line.state.ship.thrusting, `press ${press}`).to.equal(thrust);
    }
    expect(line.state.tick).to.be.closeTo(50 * 0.048 * 60, 1);
  });

  it('keeps time when intents come between wakings', () => {
    const line = host(createSimon());
    line.send({ type: 'start' });
    for (let ms = 0; ms < 550; ms += 50) {
      clock.tick(50);
      line.send({ type: 'save' });
    }
    clock.tick(49);
    expect(line.state.lit).to.equal(null);
    clock.tick(1);
    expect(line.state.lit).not.to.equal(null);
  });

  it('does not leap ahead after a stall', () => {
    const line = host(createDebris({ seed: 1 }));
    line.send({ type: 'start' });
    clock.jump(5000);
    expect(line.state.tick).to.be.within(1, 6);
  });

  it('runs while any view is visible, and starts a showing over on return', () => {
    const line = host(createSimon());
    const report = (view, visible) => line.emit('presence', { view, visible });
    report('a', true);
    report('b', true);
    line.send({ type: 'start' });
    report('a', false);
    clock.tick(700);
    expect(line.state.lit).not.to.equal(null);
    report('b', false);
    expect(line.state).to.include({ phase: 'showing', lit: null });
    expect(clock.countTimers()).to.equal(0);
    clock.tick(9000);
    report('a', true);
    clock.tick(700);
    expect(line.state.lit).not.to.equal(null);
  });

  it('sends game-over once a game, and not for one that is loaded over or quit', () => {
    const model = createSimon({ message: 'E' });
    const line = host(model);
    loseSimon(line);
    line.emit('join', { protocol: 1 });
    const lost = model.save();
    line.send({ type: 'start' });
    line.send({ type: 'load', save: lost });
    disconnect();
    disconnect = connect(model, line.channel);
    expect(line.heard.over).to.deep.equal([
      { game: 'simon', score: 0, decoded: '', finished: false },
    ]);
    loseSimon(line);
    expect(line.heard.over).to.have.length(2);
  });

  it('gives Uno’s public view, and one for each person', () => {
    const players = [{ name: 'A' }, { name: 'B', bot: 'easy' }, { name: 'C' }];
    const line = host(createUno({ players }));
    expect(line.heard.state.map(({ seat }) => seat)).to.deep.equal([null, 0, 2]);
  });

  it('moves for the bots, at a pace, and only while someone is looking', () => {
    const players = ['easy', 'normal'].map((bot) => ({ name: bot, bot }));
    const line = host(createUno({ players, seed: 1, target: 0 }), { bots: createUnoBot });
    clock.tick(300);
    expect(line.heard.state).to.have.length(1);
    line.emit('presence', { view: 'a', visible: false });
    expect(clock.countTimers()).to.equal(0);
    line.emit('presence', { view: 'a', visible: true });
    clock.tick(3_600_000);
    expect(line.heard.over).to.have.length(1);
    expect(line.heard.refused).to.be.empty;
    expect(clock.countTimers()).to.equal(0);
  });

  it('runs a hand-written model, publishing only what changes', () => {
    let round = 0;
    const line = host({
      game: 'simon',
      send: () => ({ ok: true }),
      advance: (ms) => (round += Math.floor(ms / 100)),
      wakeInMs: () => (round < 2 ? 100 : null),
      view: () => ({ phase: 'showing', round }),
    });
    line.send({ type: 'start' });
    clock.tick(1000);
    expect(line.heard.state.map((state) => state.round)).to.deep.equal([0, 1, 2]);
  });
});
