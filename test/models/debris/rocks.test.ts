import { expect } from '@open-wc/testing';
import { ROCK_OUTLINES } from '../../../channels/debris-shapes.js';
import { gapBetween, hold, run, scene, shot, speedOf } from './scenes.js';

function shootAt(rock) {
  const model = scene({ rocks: [{ x: 550, ...rock }] });
  hold(model, { fire: true });
  return run(model, 300).events.filter((event) => 'rock' in event);
}

describe('Space Debris: rocks', () => {
  it('shrinks with each hit until it is gone', () => {
    expect(shootAt({ radius: 46 }).map(({ type, radius }) => `${type} ${radius}`)).to.deep.equal([
      'hit 46',
      'hit 34',
      'hit 23',
      'burst 13',
    ]);
  });

  it('takes seven hits if armoured, and still shrinks with each', () => {
    const radii = shootAt({ kind: 'armoured', radius: 46 }).map((blow) => blow.radius);
    expect(radii).to.deep.equal([46, 40, 34, 28, 23, 18, 13]);
  });

  it('breaks into two smaller ones that part, if splitting', () => {
    const rock = { kind: 'splitting', x: 100, vx: 1, radius: 34 };
    const [one, other, ...rest] = run(scene({ rocks: [rock], shots: [shot({ x: 70 })] }), 30).view
      .rocks;
    expect([one.radius, other.radius, rest.length]).to.deep.equal([23, 23, 0]);
    expect(one.id).not.to.equal(other.id);
    expect(gapBetween(one, other)).to.be.above(25);
  });

  it('bends toward the ship if magnetic, at the same speed', () => {
    const passing = (kind) => scene({ rocks: [{ kind, x: 200, y: 200, vx: 1.5 }] });
    const bent = run(passing('magnetic'), 300);
    expect(bent.of('death')).to.have.length(1);
    expect(speedOf(bent.view.rocks[0])).to.be.closeTo(1.5, 1e-4);
    expect(run(passing('plain'), 300).of('death')).to.be.empty;
  });

  it('is a little faster after a hit, up to a limit', () => {
    const speedAfterHit = (vy) => {
      const model = scene({ rocks: [{ x: 100, vy, radius: 46 }], shots: [shot({ x: 70 })] });
      return speedOf(run(model, 1).view.rocks[0]);
    };
    expect(speedAfterHit(1)).to.be.within(1.05, 1.15);
    expect(speedAfterHit(4.9)).to.be.closeTo(5, 1e-6);
  });

  it('wraps once it has come in', () => {
    const model = scene({ rocks: [{ x: -13, y: 100, vx: 4, entering: true }] });
    expect(run(model, 1).view.rocks[0]).to.include({ x: -9, entering: true });
    expect(run(model, 204).view.rocks[0]).to.include({ x: 7, entering: false });
  });

  it('cannot be knocked out of the field while it comes in', () => {
    const model = scene({ rocks: [{ x: 0, y: 100, vx: 0.001, vy: -2, entering: true }] });
    expect(run(model, 100).view.rocks[0]).to.include({ y: 500, entering: false });
  });

  it('has an outline that stays within its radius, and reaches it', () => {
    for (const outline of ROCK_OUTLINES) {
      expect(Math.max(...outline.map(([x, y]) => Math.hypot(x, y)))).to.be.within(0.97, 1);
    }
  });
});
