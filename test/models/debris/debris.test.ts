import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createDebris } from '../../../models/debris/debris.js';
import { fly, gapBetween, hold, run, scene, started, UP } from './scenes.js';

const lost = () => {
  const model = scene({ lives: 1, score: 70, rocks: [{ x: 400 }] });
  run(model, 1);
  return model;
};

const IN_PHASE = {
  title: () => createDebris({ seed: 1 }),
  playing: started,
  paused() {
    const model = started();
    model.send({ type: 'pause' });
    return model;
  },
  won() {
    const model = scene({ levels: 1, toCome: 0 });
    run(model, 1);
    return model;
  },
  lost,
};

describe('Space Debris: options', () => {
  it('opens on a still title, for ten levels and three lives', () => {
    const model = createDebris();
    const view = model.view();
    expect(view).to.include({ phase: 'title', levels: 10, lives: 3, score: 0, multiplier: 1 });
    model.advance(60_000);
    expect(model.view()).to.deep.equal(view);
  });

  for (const [name, value] of [
    ['levels', 0],
    ['levels', 11],
    ['levels', 2.5],
    ['attract', 'yes'],
    ['seed', {}],
    ['ships', 9],
  ]) {
    it(`refuses ${name}: ${JSON.stringify(value)}, naming the option`, () => {
      expect(() => createDebris({ [name]: value })).to.throw(`"${name}"`);
    });
  }

  it('plays one game for a seed, also after quitting, and another for another seed', () => {
    const rocksOf = (model) => run(model, 300).view.rocks;
    const model = started({ seed: 7 });
    const first = rocksOf(model);
    model.send({ type: 'quit' });
    model.send({ type: 'start' });
    expect(rocksOf(model)).to.deep.equal(first);
    expect(rocksOf(started({ seed: '7' }))).to.deep.equal(first);
    expect(rocksOf(started({ seed: 8 }))).not.to.deep.equal(first);
    expect(rocksOf(started({ seed: null }))).not.to.deep.equal(rocksOf(started({ seed: null })));
  });

  it('keeps scores apart by the length of the run', () => {
    const keyOf = (options) => createDebris(options).scoreKey();
    expect(keyOf({ levels: 3 })).not.to.equal(keyOf({}));
    expect(keyOf({ attract: true })).to.equal(keyOf({}));
  });
});

describe('Space Debris: phases', () => {
  const LEADS_TO = {
    title: { start: 'playing' },
    playing: { pause: 'paused', quit: 'title' },
    paused: { resume: 'playing', quit: 'title' },
    won: { start: 'playing', quit: 'title' },
    lost: { start: 'playing', quit: 'title' },
  };
  for (const [phase, ways] of Object.entries(LEADS_TO)) {
    it(`takes ${Object.keys(ways).join(' and ')} when ${phase}, and refuses the rest`, () => {
      for (const type of ['start', 'pause', 'resume', 'quit']) {
        const model = IN_PHASE[phase]();
        const before = model.save();
        const outcome = model.send({ type });
        expect(model.view().phase).to.equal(ways[type] ?? phase);
        if (ways[type]) continue;
        expect(outcome.error.code).to.equal('wrong-phase');
        expect(model.save()).to.deep.equal(before);
      }
    });

    it(`takes controls when ${phase}, with no change to the view`, () => {
      const model = IN_PHASE[phase]();
      const before = [model.view(), model.revision()];
      expect(hold(model, { turn: 1, thrust: true, fire: true }).ok).to.be.true;
      expect([model.view(), model.revision()]).to.deep.equal(before);
    });

    it(`${phase === 'playing' ? 'needs' : 'needs no'} clock when ${phase}`, () => {
      expect(IN_PHASE[phase]().wakeInMs()).to.equal(phase === 'playing' ? 17 : null);
    });
  }

  it('refuses what is no intent, and controls that are not whole', () => {
    const model = started();
    const before = model.save();
    const whole = { type: 'controls', turn: 1, thrust: true, fire: true };
    const wrong = [{ turn: 2 }, { turn: '1' }, { turn: NaN }, { thrust: 1 }, { fire: undefined }];
    for (const intent of [null, { type: 'warp' }, ...wrong.map((one) => ({ ...whole, ...one }))]) {
      expect(model.send(intent).error.code).to.equal('bad-intent');
    }
    expect(model.save()).to.deep.equal(before);
  });

  it('gives a result for a game that is won or lost, and none for one that is quit', () => {
    const game = { game: 'debris', level: 1 };
    expect(lost().result()).to.deep.equal({ ...game, score: 70, won: false });
    expect(IN_PHASE.won().result()).to.deep.equal({ ...game, score: 300, won: true });
    const model = started();
    model.send({ type: 'quit' });
    expect(model.result()).to.be.null;
  });

  it('starts afresh after a loss, and goes on numbering events', () => {
    const model = lost();
    const lastId = model.view().events.at(-1).id;
    model.send({ type: 'start' });
    expect(model.view()).to.deep.equal({
      ...started().view(),
      events: [{ id: lastId + 1, tick: 0, type: 'level', level: 1 }],
    });
  });

  it('stands still while paused, and resumes with the controls released', () => {
    const model = started();
    hold(model, { turn: 1, thrust: true, fire: true });
    model.send({ type: 'pause' });
    model.advance(5000);
    model.send({ type: 'resume' });
    const { view } = run(model, 1);
    expect(view).to.deep.include({ tick: 1, shots: [] });
    expect(view.ship).to.include({ angle: UP, thrusting: false });
  });

  it('counts a key that is down at the start, and not one that was only tapped before', () => {
    const model = createDebris();
    hold(model, { fire: true });
    hold(model, { turn: 1 });
    model.send({ type: 'start' });
    const { view } = run(model, 1);
    expect(view.ship.angle).to.be.above(UP);
    expect(view.shots).to.be.empty;
  });

  it('pauses a game in play when nobody is looking, and nothing else', () => {
    for (const [phase, create] of Object.entries(IN_PHASE)) {
      const model = create();
      model.unwatched();
      expect(model.view().phase).to.equal(phase === 'playing' ? 'paused' : phase);
    }
  });
});

describe('Space Debris: time', () => {
  it('ticks 60 times a second, and wakes exactly for the next tick', () => {
    const model = started();
    model.advance(1000);
    expect(model.view().tick).to.equal(60);
    for (let tick = 60; tick < 66; tick++) {
      model.advance(model.wakeInMs() - 1);
      expect(model.view().tick).to.equal(tick);
      model.advance(1);
      expect(model.view().tick).to.equal(tick + 1);
    }
  });

  it('depends on the total time, not on how it was cut up', () => {
    const cuts = fc.array(fc.oneof(fc.nat(40), fc.nat(20_000)), { maxLength: 12 });
    const property = fc.property(fc.nat(), fc.boolean(), cuts, (seed, attract, slices) => {
      const [whole, sliced] = [0, 1].map(() => {
        const model = attract ? createDebris({ seed, attract }) : started({ seed });
        hold(model, { turn: 1, thrust: true, fire: true });
        return model;
      });
      whole.advance(slices.reduce((total, ms) => total + ms, 0));
      for (const ms of slices) sliced.advance(ms);
      expect(sliced.save()).to.deep.equal(whole.save());
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('plays an abandoned game to its end, however long the wait', () => {
    const model = started();
    model.advance(Number.MAX_VALUE);
    expect(model.view()).to.include({ phase: 'lost', lives: 0 });
  });
});

describe('Space Debris: the state', () => {
  it('shares nothing with the model, and does not carry the seed', () => {
    const model = started({ seed: 'a secret' });
    fly(model, 2000, (view) => view.pickups.length && view.rocks.length && view.shots.length);
    const before = model.save();
    const wreck = (value) => {
      for (const key of Object.keys(value)) {
        if (typeof value[key] === 'object') wreck(value[key]);
        delete value[key];
      }
    };
    expect(JSON.stringify(model.view())).not.to.include('secret');
    wreck(model.view());
    expect(model.save()).to.deep.equal(before);
  });

  it('lets a view that hears every 30th tick miss no event, and keeps none longer', () => {
    const { views, events } = fly(started(), 1500);
    const heard = views.filter((view) => view.tick % 30 === 0).flatMap((view) => view.events);
    expect(heard).to.deep.equal(events);
    expect(heard.map((event) => event.id)).to.deep.equal(heard.map((_, index) => index + 2));
  });

  it('gives the step that leads back to the last place, also across the wrap', () => {
    const model = scene({ ship: { x: 790 }, rocks: [{ x: 5, y: 5, vx: -1, vy: -2 }] });
    hold(model, { thrust: true });
    const { views } = run(model, 30);
    const before = ({ x, y, vx, vy }) => ({ x: x - vx, y: y - vy });
    views.slice(1).forEach(({ ship, rocks }, index) => {
      expect(gapBetween(before(ship), views[index].ship)).to.be.below(1e-9);
      expect(gapBetween(before(rocks[0]), views[index].rocks[0])).to.be.below(1e-9);
    });
  });
});

describe('Space Debris: attract', () => {
  it('flies run after run behind the title, with no result', () => {
    const model = createDebris({ seed: 1, levels: 1, attract: true });
    const isOffTitle = (view) => view.phase !== 'title' || model.result() !== null;
    const { views, of } = run(model, 5000, { isDone: isOffTitle });
    expect(views).to.have.length(5000);
    expect(views.every((view) => view.attract)).to.be.true;
    expect(of('burst').length).to.be.above(6);
    expect(of('level').length).to.be.above(1);
  });

  it('takes no notice of the controls', () => {
    const [alone, meddled] = [0, 1].map(() => createDebris({ seed: 1, attract: true }));
    hold(meddled, { turn: 1, thrust: true, fire: true });
    expect(run(meddled, 300).view).to.deep.equal(run(alone, 300).view);
  });

  it('leaves no trace on the game that follows, and returns after it', () => {
    const model = createDebris({ seed: 1, attract: true });
    model.advance(12_345);
    model.send({ type: 'start' });
    const afterTenSeconds = (game) => ({ ...run(game, 600).view, events: [] });
    expect(afterTenSeconds(model)).to.deep.equal(afterTenSeconds(started()));
    model.send({ type: 'quit' });
    expect(run(model, 10).view).to.include({ phase: 'title', attract: true, tick: 10 });
  });
});
