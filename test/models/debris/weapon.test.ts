import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { ROCK_OUTLINES } from '../../../channels/debris-shapes.js';
import { ROCKS } from '../../../models/debris/tuning.js';
import { hold, run, scene, shot, tap } from './scenes.js';

const blows = ({ events }) => events.filter((event) => 'rock' in event);

describe('Space Debris: shots', () => {
  it('fires about four times a second while the trigger is held', () => {
    const model = scene();
    hold(model, { fire: true });
    expect(run(model, 600).of('shot').length).to.be.within(40, 45);
  });

  it('keeps a tap made during the reload', () => {
    const model = scene();
    tap(model, { fire: true });
    run(model, 3);
    tap(model, { fire: true });
    expect(
      run(model, 60)
        .of('shot')
        .map((event) => event.tick),
    ).to.deep.equal([15]);
  });

  it('goes where the nose points, wraps, and is spent before it comes round', () => {
    const model = scene({ ship: { x: 700, vy: 3 } });
    tap(model, { fire: true });
    const { views, view } = run(model, 60);
    const last = views.flatMap(({ shots }) => shots).at(-1);
    expect(last.vy).to.be.closeTo(0, 1e-6);
    expect(last.x).to.be.within(250, 400);
    expect(view.shots).to.be.empty;
  });

  it('hits the nearer of two rocks on its path, and stops there', () => {
    for (const xs of [
      [125, 129],
      [129, 125],
    ]) {
      const model = scene({ rocks: xs.map((x) => ({ x, shape: 0 })), shots: [shot({ x: 109 })] });
      expect(blows(run(model, 10)).map((blow) => blow.x)).to.deep.equal([125]);
    }
  });

  it('hits the older of two rocks that it starts inside, wherever they lie', () => {
    for (let x = 50; x < 750; x += 25) {
      for (const offset of [-8, 8]) {
        const rocks = [x + offset, x - offset].map((x) => ({ x, y: 100, radius: 34 }));
        const model = scene({ rocks, shots: [shot({ x, y: 100 })] });
        expect(blows(run(model, 1)).map((blow) => blow.rock)).to.deep.equal([1]);
      }
    }
  });

  it('hits the part of an entering rock that is in sight, and no other', () => {
    const rocks = [{ x: -30, vx: 0.1, radius: 46, entering: true }];
    const hitsBy = (fields) => blows(run(scene({ rocks, shots: [shot(fields)] }), 30)).length;
    expect(hitsBy({ x: 770, y: 200, vx: 0, vy: 11 })).to.equal(0);
    expect(hitsBy({ x: 5, y: 200, vx: 0, vy: 11 })).to.equal(1);
    expect(hitsBy({ x: 700 })).to.equal(1);
  });

  it('hits exactly what a canvas would fill, along its whole path and across the wrap', () => {
    const context = document.createElement('canvas').getContext('2d');
    const fraction = fc.nat(9999).map((n) => n / 10_000);
    const nearEdge = (size) => fraction.map((f) => (size - 30 + f * 60) % size);
    const rocks = Object.entries(ROCKS).flatMap(([kind, { shapes, radii }]) =>
      shapes.flatMap((shape) => radii.map((radius) => ({ kind, shape, radius }))),
    );
    const tally = { hits: 0, misses: 0, grazes: 0 };
    const scenery = fc.record({
      sort: fc.constantFrom(...rocks),
      x: fc.oneof(
        nearEdge(800),
        fraction.map((f) => f * 800),
      ),
      y: nearEdge(600),
      dice: fc.noBias(fc.array(fraction, { minLength: 6, maxLength: 6 })),
    });

    const property = fc.property(scenery, ({ sort, x, y, dice }) => {
      const [angle, bearing, heading, drift] = dice.map((f) => f * 2 * Math.PI);
      const polar = (size, turn) => [size * Math.cos(turn), size * Math.sin(turn)];
      const [fromX, fromY] = polar(sort.radius * (0.8 + dice[4] * 0.4), bearing);
      const [vx, vy] = polar(11, heading);
      const [rockVx, rockVy] = sort.kind === 'magnetic' ? [0, 0] : polar(5 * dice[5], drift);
      const model = scene({
        rocks: [{ ...sort, x, y, angle, vx: rockVx, vy: rockVy }],
        shots: [shot({ x: (x + fromX + 800) % 800, y: (y + fromY + 600) % 600, vx, vy })],
      });

      // Drawn large, since a canvas rounds.
      const ZOOM = 100;
      context.resetTransform();
      context.rotate(angle);
      context.beginPath();
      for (const [cornerX, cornerY] of ROCK_OUTLINES[sort.shape]) {
        context.lineTo(cornerX * sort.radius * ZOOM, cornerY * sort.radius * ZOOM);
      }
      context.resetTransform();
      const inside = Array.from({ length: 201 }, (_, step) =>
        context.isPointInPath(
          (fromX + ((vx - rockVx) * step) / 200) * ZOOM,
          (fromY + ((vy - rockVy) * step) / 200) * ZOOM,
        ),
      );
      const isHit = inside.includes(true);
      expect(blows(run(model, 1))).to.have.length(isHit ? 1 : 0);
      tally[!isHit ? 'misses' : inside[0] || inside[200] ? 'hits' : 'grazes']++;
    });
    fc.assert(property, { seed: 1, numRuns: 600 });
    // A graze goes in and out within one tick: only a test of the whole path sees it.
    expect(Math.min(...Object.values(tally))).to.be.above(5);
  });
});
