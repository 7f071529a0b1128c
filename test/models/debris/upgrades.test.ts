import { expect } from '@open-wc/testing';
import { hold, run, scene, speedOf, tap } from './scenes.js';

const arrow = (fields) => ({
  x: 400,
  y: 300,
  vx: 0,
  vy: 0,
  gives: 'twin',
  ticksLeft: 99,
  ...fields,
});

function holding(upgrades, controls, ticks) {
  const model = scene({ upgrades });
  hold(model, controls);
  return run(model, ticks);
}

describe('Space Debris: arrows', () => {
  it('drifts by, blinks for its last three seconds, and fades inside the field', () => {
    const { views } = run(scene({ pickupTicks: 1, ship: { y: 0 } }), 800);
    const seen = views.flatMap((view) => view.pickups);
    expect(seen[0].x).to.be.above(800);
    expect(seen.at(-1).x).to.be.within(50, 400);
    expect(seen.findIndex((pickup) => pickup.blinking)).to.equal(seen.length - 180);
    expect(views.at(-1).pickups).to.be.empty;
  });

  it('is caught by flying into it, and says what it gave', () => {
    const model = scene({ pickups: [arrow({ x: 480 })] });
    hold(model, { thrust: true });
    const { view, of } = run(model, 60);
    expect(of('pickup').map(({ gave, points }) => [gave, points])).to.deep.equal([['twin', 100]]);
    expect(view.ship.upgrades).to.deep.equal(['twin']);
    expect(view.pickups).to.be.empty;
  });

  it('is not caught by a dead ship, nor before it is in sight', () => {
    const caught = (fields) => run(scene(fields), 5).of('pickup');
    expect(caught({ deadTicks: 50, pickups: [arrow()] })).to.be.empty;
    expect(caught({ ship: { x: 780 }, pickups: [arrow({ x: -16 })] })).to.be.empty;
  });

  it('offers each upgrade in turn as the levels allow, and then points', () => {
    const offersIn = (level) => {
      const upgrades = [];
      while (!upgrades.includes('points')) {
        const model = scene({ level, upgrades: [...upgrades], pickupTicks: 1 });
        upgrades.push(run(model, 1).view.pickups[0].gives);
      }
      return upgrades.join(' ');
    };
    expect(offersIn(1)).to.equal('rapid shield points');
    expect(offersIn(3)).to.equal('rapid twin boosters shield points');
    expect(offersIn(8)).to.equal('rapid twin boosters spread piercing shield points');
    const { view } = run(scene({ multiplier: 2, pickups: [arrow({ gives: 'points' })] }), 1);
    expect([view.score, view.ship.upgrades]).to.deep.equal([1000, []]);
  });
});

describe('Space Debris: upgrades', () => {
  it('rapid fires six times a second', () => {
    expect(holding(['rapid'], { fire: true }, 600).of('shot')).to.have.length(60);
  });

  it('twin fires two shots side by side, and spread adds two that fan out', () => {
    const volley = (...upgrades) =>
      holding(upgrades, { fire: true }, 10).view.shots.map((shot) => Math.round(shot.y) - 300);
    expect(volley()).to.deep.equal([0]);
    expect(volley('twin')).to.deep.equal([-6, 6]);
    expect(volley('twin', 'spread')).to.deep.equal([-6, 6, -27, 27]);
  });

  it('piercing hits each rock in a row once, up to the first that is armoured', () => {
    const kinds = ['plain', 'splitting', 'armoured', 'plain'];
    const rocks = kinds.map((kind, index) => ({ kind, x: 470 + 80 * index, radius: 34 }));
    const model = scene({ upgrades: ['piercing'], rocks });
    tap(model, { fire: true });
    expect(
      run(model, 60)
        .of('hit')
        .map((hit) => hit.kind),
    ).to.deep.equal(kinds.slice(0, 3));
  });

  it('boosters speed up, turn and stop more sharply', () => {
    const [stock, boosted] = [[], ['boosters']].map((upgrades) => ({
      speed: speedOf(holding(upgrades, { thrust: true }, 20).view.ship),
      angle: holding(upgrades, { turn: 1 }, 30).view.ship.angle,
      glide: run(scene({ upgrades, ship: { vx: 3 } }), 200).view.ship.x - 400,
    }));
    expect(boosted.speed / stock.speed).to.be.above(1.4);
    expect(boosted.angle / stock.angle).to.be.above(1.2);
    expect(boosted.glide / stock.glide).to.be.below(0.75);
  });

  it('a shield destroys the rock that touches its bubble, and is spent', () => {
    const rocks = [{ x: 400, y: 240, vy: 1, radius: 34 }];
    const model = scene({ upgrades: ['shield', 'twin'], multiplier: 2, rocks });
    const { view, events } = run(model, 12);
    expect(events.map((event) => event.type)).to.deep.equal(['shield', 'burst']);
    expect(view).to.deep.include({ lives: 3, multiplier: 2, rocks: [] });
    expect(view.ship.upgrades).to.deep.equal(['twin']);
    expect(view.ship.shieldMs).to.be.within(800, 1000);
  });

  it('a death takes only the newest', () => {
    const model = scene({ upgrades: ['rapid', 'twin', 'boosters'], rocks: [{ x: 400 }] });
    expect(run(model, 1).view.ship.upgrades).to.deep.equal(['rapid', 'twin']);
  });
});
