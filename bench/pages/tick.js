import { addRock } from '../../dist/models/debris/rocks.js';
import { tick } from '../../dist/models/debris/tick.js';
import { SHOT_SPEED, SHOT_TICKS } from '../../dist/models/debris/tuning.js';
import { createRockField, RADII, startPhaser } from './rock-field.js';

const SHOTS = 200;
/** As in a busy level: 20 rocks to the 800 × 600 field. */
const ROCKS_TO_A_FIELD = 20;

function ourSide({ world, spawn }) {
  const rocks = world.rocks.length;
  return {
    refill() {
      while (world.rocks.length < rocks) addRock(world, spawn.rock(), false);
      while (world.shots.length < SHOTS) {
        const { x, y, vx, vy } = spawn.body(SHOT_SPEED);
        world.shots.push({ x, y, vx, vy, piercing: false, ticksLeft: SHOT_TICKS, struck: [] });
      }
    },
    step: () => tick(world),
    hits: () => world.lastEventId,
  };
}

async function phaserSide({ world: { rocks: layout, width, height }, spawn }) {
  const { physics } = await startPhaser({
    type: window.Phaser.HEADLESS,
    physics: { default: 'arcade', arcade: { width, height, fixedStep: false } },
  });
  const [rocks, shots] = [physics.add.group(), physics.add.group()];
  const launch = (sprite, { x, y, vx, vy, radius }) => {
    sprite.body.reset(x, y);
    sprite
      .setCircle(radius)
      .setVelocity(vx * 60, vy * 60)
      .setAngularVelocity(50);
  };
  for (const rock of layout) launch(rocks.create(), rock);
  for (let count = 0; count < SHOTS; count++) shots.create().ticksLeft = 0;
  const [allRocks, allShots] = [rocks.getChildren(), shots.getChildren()];

  let hits = 0;
  const destroyed = new Set();
  physics.add.overlap(shots, rocks, (shot, rock) => {
    if (!shot.ticksLeft) return;
    shot.ticksLeft = 0;
    hits++;
    const smaller = RADII[RADII.indexOf(rock.body.radius) - 1];
    if (smaller) rock.setCircle(smaller);
    else destroyed.add(rock);
  });

  return {
    refill() {
      for (const rock of destroyed) launch(rock, spawn.rock());
      destroyed.clear();
      for (const shot of allShots) {
        if (--shot.ticksLeft > 0) continue;
        launch(shot, { ...spawn.body(SHOT_SPEED), radius: 1 });
        shot.ticksLeft = SHOT_TICKS;
      }
    },
    step() {
      physics.world.update(0, 1000 / 60);
      physics.world.postUpdate();
      physics.world.wrapArray(allRocks);
      physics.world.wrapArray(allShots);
    },
    hits: () => hits,
  };
}

let side;

export async function prepare(name, rocks) {
  const scale = Math.sqrt(rocks / ROCKS_TO_A_FIELD);
  const field = createRockField(rocks, Math.round(800 * scale), Math.round(600 * scale));
  side = await (name === 'ours' ? ourSide : phaserSide)(field);
}

/** The time and the hits of a tick. Replacing spent shots and rocks is not timed. */
export function sample(ticks) {
  const hitsBefore = side.hits();
  let ms = 0;
  for (let count = 0; count < ticks; count++) {
    side.refill();
    const start = performance.now();
    side.step();
    ms += performance.now() - start;
  }
  return { ms: ms / ticks, hits: (side.hits() - hitsBefore) / ticks };
}
