import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createDebris, debris } from '../../../models/debris/debris.js';
import { fixture, fly, hold, run, started } from './scenes.js';

const reopen = (save) => debris.restore(JSON.stringify(save));

const pathsIn = (value, path = []) =>
  Object.entries(value).flatMap(([key, child]) => [
    [...path, key],
    ...(child && typeof child === 'object' ? pathsIn(child, [...path, key]) : []),
  ]);

function changed(save, path, value) {
  const copy = structuredClone(save);
  path.slice(0, -1).reduce((part, key) => part[key], copy.world)[path.at(-1)] = value;
  return copy;
}

describe('Space Debris: saves', () => {
  let stored;
  before(async () => (stored = await fixture('save-version-1')));

  it('opens a save of version 1, and plays on', () => {
    const model = reopen(stored);
    const { phase, level, lives, score } = stored.world;
    expect(model.view()).to.include({ phase, level, lives, score });
    expect(model.view().rocks).to.deep.equal(stored.world.rocks);
    expect(fly(model, 600).view.score).to.be.above(score);
  });

  it('goes on exactly as the original does, whenever it was made', () => {
    const controls = fc.record({
      type: fc.constant('controls'),
      turn: fc.constantFrom(-1, -0, 0, 1),
      thrust: fc.boolean(),
      fire: fc.boolean(),
    });
    const menu = fc.record({ type: fc.constantFrom('start', 'pause', 'resume', 'quit') });
    const intent = fc.oneof({ arbitrary: controls, weight: 5 }, { arbitrary: menu, weight: 1 });
    const steps = fc.array(fc.tuple(intent, fc.oneof(fc.nat(20), fc.nat(9000))), { minLength: 5 });
    const openings = [
      (seed) => started({ seed }),
      (seed) => createDebris({ seed, attract: true }),
      () => reopen(stored),
    ];
    const property = fc.property(
      fc.constantFrom(...openings),
      fc.nat(),
      steps,
      (open, seed, steps) => {
        const original = open(seed);
        let copy = reopen(original.save());
        for (const [intent, ms] of steps) {
          for (const model of [original, copy]) {
            model.send(intent);
            model.advance(ms);
          }
          copy = reopen(copy.save());
          expect(copy.view()).to.deep.equal(original.view());
          expect(copy.save()).to.deep.equal(original.save());
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('opens at every second of a whole run, and at its end', () => {
    const model = started();
    while (model.view().phase === 'playing') {
      const { view } = fly(model, 60);
      expect(JSON.stringify(reopen(model.save()).view())).to.equal(JSON.stringify(view));
    }
    expect(model.view().level).to.be.above(7);
  });

  it('keeps a tap that has not been acted on', () => {
    const model = started();
    hold(model, { fire: true });
    hold(model);
    expect(run(reopen(model.save()), 1).view.shots).to.have.length(1);
  });

  it('takes a turn of -0 as 0, since a save could not tell them apart', () => {
    const model = started();
    hold(model, { turn: -0 });
    expect(run(model, 1).view.ship.spin).to.deep.equal(0);
  });

  it('loads in place, with its own options', () => {
    const model = createDebris({ levels: 1 });
    expect(model.send({ type: 'load', save: stored }).ok).to.be.true;
    expect(model.save()).to.deep.equal(stored);
  });

  for (const [path, value, cause] of [
    ['lives', 4, 'world.lives is 4'],
    ['lives', 0, 'lives do not fit the phase'],
    ['phase', 'lost', 'lives do not fit the phase'],
    ['phase', 'won', 'won too soon'],
    ['settings.levels', 2, 'level is past levels'],
    ['score', -10, 'world.score is -10'],
    ['streak', 50, 'streak is past the multiplier'],
    ['width', 1e9, 'world.width'],
    ['ship.x', null, 'world.ship.x is null'],
    ['upgrades', ['twin', 'twin'], 'held twice'],
    ['lastRockId', 1, 'rock ids clash'],
    ['rocks.0.shape', 7, 'does not fit its kind'],
    ['rocks.0.radius', 14, 'world.rocks.0.radius is 14'],
    ['rocks.0.vx', 1e9, 'world.rocks.0.vx'],
    ['events.0.id', 1, 'events are out of order'],
    ['events.1.tick', 0, 'events are out of order'],
    ['height', 900, 'not of the standard area'],
    ['events.0.type', { toString: 1 }, 'world.events.0.type'],
  ]) {
    it(`refuses ${path}: ${JSON.stringify(value)} with the cause, and changes nothing`, () => {
      const model = started();
      const before = model.save();
      const { error } = model.send({ type: 'load', save: changed(stored, path.split('.'), value) });
      expect(error.code).to.equal('save-impossible');
      expect(error.message).to.include(cause);
      expect(model.save()).to.deep.equal(before);
    });
  }

  const near = Number.MAX_SAFE_INTEGER - 1;
  const many = (item, count = 500) =>
    Array.from({ length: count }, (_, at) => ({ ...item, ...('id' in item && { id: at + 1 }) }));
  const still = { x: 30, y: 30, vx: 0, vy: 0 };
  for (const [what, fields] of Object.entries({
    'a tick near 2^53': () => ({ tick: near }),
    'a score near 2^53': () => ({ score: near }),
    'a rock id near 2^53': () => ({ lastRockId: near }),
    'an event id near 2^53': () => ({ lastEventId: near, events: [] }),
    'the most rocks': ({ rocks: [rock] }) => ({
      rocks: many({ ...rock, kind: 'splitting', shape: 4, radius: 34 }),
      warnings: [],
      lastRockId: 500,
    }),
    'the most shots': () => ({
      shots: many({ ...still, piercing: true, ticksLeft: 3600, struck: [] }),
    }),
    'the most arrows, and fast ones': () => ({
      pickups: many({ ...still, vy: -20, gives: 'points', ticksLeft: 3600 }),
      pickupTicks: 1,
    }),
  })) {
    it(`writes saves that open, after loading one with ${what}`, () => {
      const model = reopen({ ...stored, world: { ...stored.world, ...fields(stored.world) } });
      for (const ticks of [1, 10, 30, 300, 600]) {
        const { view } = fly(model, ticks);
        expect(reopen(model.save()).view()).to.eql(view);
      }
    });
  }

  it('refuses a damaged save as impossible, or else plays it soundly and saves it again', () => {
    const value = fc.oneof(
      fc.constantFrom(20, -20, 3600, Number.MAX_SAFE_INTEGER),
      fc.constantFrom(undefined, null, 0, -1, 0.5, 1e308, '', 'constructor', true, [], {}),
      fc.integer({ min: -30, max: 900 }),
      fc.jsonValue({ maxDepth: 2 }),
    );
    const tally = { refused: 0, played: 0 };
    const property = fc.property(
      fc.constantFrom(...pathsIn(stored.world)),
      value,
      (path, value) => {
        const model = createDebris();
        const { error } = model.send({ type: 'load', save: changed(stored, path, value) });
        tally[error ? 'refused' : 'played']++;
        if (error) return void expect(error.code).to.equal('save-impossible');
        // JSON writes what is not a finite number as null.
        expect(JSON.stringify(fly(model, 90).view)).not.to.include('null');
        reopen(model.save());
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
    expect(Math.min(tally.refused, tally.played)).to.be.above(50);
  });
});
