import { expect } from '@open-wc/testing';
import { fly, run, scene, shot, started } from './scenes.js';

/** Destroys that many small rocks, one a tick. */
function destroy(count, fields = {}) {
  const rocks = Array.from({ length: count }, () => ({ x: 100, y: 100, shape: 0 }));
  const shots = rocks.map((_, index) => shot({ x: 80 - 11 * index, y: 100 }));
  return run(scene({ rocks, shots, ...fields }), count);
}

describe('Space Debris: score', () => {
  it('multiplies points', () => {
    expect(destroy(1).view.score).to.equal(50);
    expect(destroy(1, { multiplier: 3 }).view.score).to.equal(150);
  });

  it('raises the multiplier after 5 rocks, then 10 more, and shows the way there', () => {
    const { views, of } = destroy(15);
    const shown = (index) => [views[index].multiplier, views[index].multiplierProgress];
    expect([3, 4, 9, 14].map(shown)).to.deep.equal([
      [1, 0.8],
      [2, 0],
      [2, 0.5],
      [3, 0],
    ]);
    expect(of('multiplier').map((event) => event.multiplier)).to.deep.equal([2, 3]);
  });

  it('stops at ×10', () => {
    const { view } = destroy(3, { multiplier: 9, streak: 44 });
    expect(view).to.include({ multiplier: 10, multiplierProgress: 1, score: 450 + 500 + 500 });
  });

  it('goes back to ×1 on a death, and keeps the score', () => {
    const model = scene({ score: 900, multiplier: 4, streak: 7, rocks: [{ x: 400 }] });
    expect(run(model, 1).view).to.include({ score: 900, multiplier: 1, multiplierProgress: 0 });
  });

  it('pays for a cleared level by its number and the lives left', () => {
    const model = scene({ toCome: 0, level: 4, lives: 2, multiplier: 3 });
    expect(run(model, 1).view.score).to.equal(100 * 4 * 2 * 3);
  });

  it('accounts for every point in an event', () => {
    const { view, events } = fly(started(), 5000);
    expect(view.score).to.be.above(1000);
    expect(events.reduce((total, event) => total + (event.points ?? 0), 0)).to.equal(view.score);
  });
});
