import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { fly, gapBetween, run, scene, speedOf, started } from './scenes.js';

const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;
const warningsIn = (views) =>
  views.flatMap((view) => view.warnings.filter((warning) => warning.progress === 0));

/** Opens a level, with a ship that cannot be hurt. */
const levelOf = (level, fields = {}) =>
  scene({ level: level - 1, toCome: 0, waveTicks: 0, shieldTicks: 1e6, ...fields });

describe('Space Debris: levels', () => {
  it('opens with a banner for about two seconds, on an empty field', () => {
    const { views } = run(started(), 300);
    const underBanner = views.filter((view) => view.banner);
    expect(underBanner.length).to.be.within(100, 150);
    expect(underBanner.flatMap((view) => view.rocks)).to.be.empty;
  });

  it('brings rocks over time, from all four edges, already in level 1', () => {
    const { views } = run(levelOf(1), 1000);
    const edges = new Set(warningsIn(views).map((warning) => warning.edge));
    expect([...edges]).to.have.members(['left', 'right', 'top', 'bottom']);
    expect([...new Set(views.map((view) => view.rocks.length))]).to.deep.equal([0, 3, 6]);
  });

  it('warns of each rock for over a second, at the edge where it comes, away from the ship', () => {
    const ship = fc.record({ x: fc.nat(799), y: fc.nat(599) });
    const level = fc.integer({ min: 1, max: 10 });
    const property = fc.property(fc.string(), level, ship, (seed, level, ship) => {
      const model = levelOf(level, { seed, ship });
      const { views, view } = run(model, 300, { isDone: ({ rocks }) => rocks.length });
      const { warnings } = views.at(-70);
      expect(view.rocks).to.have.length(warnings.length).and.not.to.be.empty;
      warnings.forEach((warning, index) => {
        const rock = view.rocks[index];
        const { x, y, kind, radius } = warning;
        const [off, inward, outside] = {
          left: [x, rock.vx, -rock.x],
          right: [800 - x, -rock.vx, rock.x - 800],
          top: [y, rock.vy, -rock.y],
          bottom: [600 - y, -rock.vy, rock.y - 600],
        }[warning.edge];
        expect(rock).to.include({ kind, radius, entering: true });
        expect(off).to.equal(0);
        expect(inward).to.be.above(0);
        expect(outside + inward).to.be.closeTo(radius, 1e-9);
        expect(gapBetween(rock, warning)).to.be.at.most(radius);
        expect(gapBetween(ship, warning)).to.be.at.least(120);
      });
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('hurries the next wave once the field is empty, and holds it for a dead ship', () => {
    const firstWarning = (fields) =>
      run(scene(fields), 500, { isDone: (view) => view.warnings.length }).view.tick;
    expect(firstWarning({ waveTicks: 400, rocks: [{ x: 50 }] })).to.equal(400);
    expect(firstWarning({ waveTicks: 400 })).to.equal(80);
    expect(firstWarning({ waveTicks: 5, rocks: [{ x: 400 }] })).to.be.above(90);
  });

  it('has more and faster rocks in each level, and new kinds in later ones', () => {
    const levels = Array.from({ length: 10 }, (_, index) => {
      const model = levelOf(index + 1);
      const count = run(model, 1).view.rocksLeft;
      const waves = Array.from({ length: 40 }, (_, seed) => {
        const wave = scene({ level: index + 1, toCome: 99, waveTicks: 1, seed: `${seed}` });
        return run(wave, 1).view.warnings;
      }).flat();
      const speedOfKind = (kind) => mean(waves.filter((rock) => rock.kind === kind).map(speedOf));
      return { count, speedOfKind, kinds: new Set(waves.map((rock) => rock.kind)) };
    });
    levels.slice(1).forEach((level, index) => {
      expect(level.count).to.be.above(levels[index].count);
      expect(level.speedOfKind('plain')).to.be.above(levels[index].speedOfKind('plain'));
      expect(level.speedOfKind('fast')).to.be.above(1.6 * level.speedOfKind('plain'));
    });
    const firstLevelOf = (kind) => 1 + levels.findIndex(({ kinds }) => kinds.has(kind));
    const kinds = ['plain', 'fast', 'splitting', 'armoured', 'magnetic'];
    expect(kinds.map(firstLevelOf)).to.deep.equal([1, 2, 3, 4, 7]);
  });

  it('is cleared when all its rocks are gone, and a short run is won after its last', () => {
    const { view, events, of } = fly(started({ levels: 2 }), 10_000);
    const [first] = of('cleared');
    expect(of('burst').filter((burst) => burst.id < first.id)).to.have.length(6);
    expect(of('burst')).to.have.length(6 + 12);
    expect(of('level')).to.deep.equal([
      { id: first.id + 1, tick: first.tick, type: 'level', level: 2 },
    ]);
    expect(events.at(-1)).to.include({ type: 'cleared', level: 2 });
    expect(view).to.include({ phase: 'won', level: 2, rocksLeft: 0 });
  });

  it('ends a full run with level 10', () => {
    expect(run(levelOf(10), 1).view).to.include({ phase: 'playing', level: 10 });
    expect(run(levelOf(11), 1).view).to.include({ phase: 'won', level: 10 });
  });
});
