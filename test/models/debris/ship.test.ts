import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { gapBetween, hold, run, scene, speedOf, tap } from './scenes.js';

describe('Space Debris: flying', () => {
  it('turns right and left, finely at first, and stops at once', () => {
    for (const turn of [1, -1]) {
      const model = scene({ ship: { angle: 3 } });
      hold(model, { turn });
      const { views, view } = run(model, 20);
      expect((view.ship.angle - 3) * turn).to.be.within(1.2, 1.6);
      expect(views[0].ship.spin / view.ship.spin).to.be.within(0.1, 0.4);
      hold(model);
      expect(run(model, 5).view.ship.angle).to.equal(view.ship.angle);
    }
  });

  it('speeds up along its nose, and glides to a stop', () => {
    const model = scene({ ship: { angle: Math.PI / 2 } });
    hold(model, { thrust: true });
    const { ship } = run(model, 30).view;
    expect(ship.thrusting).to.be.true;
    expect(ship.y).to.be.above(340);
    expect(ship.x).to.be.closeTo(400, 1e-6);
    hold(model);
    expect(speedOf(run(model, 10).view.ship)).to.be.within(speedOf(ship) / 2, speedOf(ship));
    expect(speedOf(run(model, 300).view.ship)).to.be.below(0.01);
  });

  it('wraps at the edges', () => {
    const { ship } = run(scene({ ship: { x: 799, y: 1, vx: 5, vy: -5 } }), 1).view;
    expect(ship.x).to.be.within(0, 5);
    expect(ship.y).to.be.within(595, 600);
  });

  it('acts once on a tap that is shorter than a tick', () => {
    const model = scene();
    tap(model, { turn: 1, thrust: true, fire: true });
    const { views, of } = run(model, 40);
    expect(views.filter(({ ship }) => ship.spin > 0)).to.deep.equal([views[0]]);
    expect(views.filter(({ ship }) => ship.thrusting)).to.deep.equal([views[0]]);
    expect(of('shot')).to.have.length(1);
  });

  it('does not take a repeat of what is held for a new tap', () => {
    const model = scene();
    const all = { turn: 1, thrust: true, fire: true };
    hold(model, all);
    run(model, 1);
    tap(model, all);
    const { views, of } = run(model, 40);
    expect(views[0].ship).to.include({ spin: 0, thrusting: false });
    expect(of('shot')).to.be.empty;
  });
});

describe('Space Debris: collisions', () => {
  const livesAfter = (setting) => run(scene(setting), 1).view.lives;

  it('is hit where the hull is drawn, and not in the circle round it', () => {
    const rock = { x: 426, shape: 3, kind: 'armoured' };
    expect(livesAfter({ rocks: [rock] })).to.equal(2);
    expect(livesAfter({ rocks: [rock], ship: { angle: Math.PI / 2 } })).to.equal(3);
  });

  it('is hit across the wrap', () => {
    expect(livesAfter({ ship: { x: 795 }, rocks: [{ x: 15 }] })).to.equal(2);
  });

  it('is not hit by the part of an entering rock that is still outside', () => {
    const rock = { x: -40, vx: 1, radius: 46 };
    const ship = { x: 760 };
    expect(livesAfter({ ship, rocks: [{ ...rock, entering: true }] })).to.equal(3);
    expect(livesAfter({ ship, rocks: [rock] })).to.equal(2);
    expect(livesAfter({ ship: { x: 10 }, rocks: [{ ...rock, entering: true }] })).to.equal(2);
  });

  it('loses one life to a heap of rocks, and neither flies nor shoots while dead', () => {
    const model = scene({
      rocks: [
        { x: 400, radius: 46 },
        { x: 405, radius: 46 },
      ],
    });
    run(model, 1);
    hold(model, { turn: 1, thrust: true, fire: true });
    const { view, events } = run(model, 80);
    expect(view.lives).to.equal(2);
    expect(view.ship).to.include({ alive: false, x: 400, y: 300, angle: 0, thrusting: false });
    expect(events).to.be.empty;
  });

  it('returns at the centre if that is clear', () => {
    const model = scene({ ship: { x: 50, y: 50 }, rocks: [{ x: 50, y: 50 }] });
    expect(run(model, 100).of('respawn')[0]).to.include({ x: 400, y: 300 });
  });

  it('returns in a clear place, wherever the rocks are', () => {
    const rock = fc.record({ x: fc.nat(799), y: fc.nat(599), radius: fc.constant(46) });
    const property = fc.property(fc.array(rock, { maxLength: 12, size: 'max' }), (rocks) => {
      const model = scene({ rocks: [{ x: 400 }, ...rocks] });
      const { view } = run(model, 200, { isDone: ({ ship }) => ship.alive });
      expect(view.ship.alive).to.be.true;
      for (const other of view.rocks) {
        expect(gapBetween(view.ship, other) - other.radius).to.be.above(60);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  it('is shielded for three seconds after a return, and no longer', () => {
    const everywhere = Array.from({ length: 192 }, (_, index) => ({
      x: (index % 16) * 50,
      y: Math.floor(index / 16) * 50,
      radius: 46,
    }));
    const { of, views } = run(scene({ rocks: everywhere }), 300);
    const [{ tick }] = of('respawn');
    expect(views[tick - 1].ship.shieldMs).to.equal(3000);
    expect(of('death').map((death) => death.tick)).to.deep.equal([1, tick + 180]);
  });

  it('loses the game with the last life', () => {
    const model = scene({ lives: 1, rocks: [{ x: 400 }] });
    expect(run(model, 5).view).to.include({ phase: 'lost', lives: 0, tick: 1 });
  });
});
