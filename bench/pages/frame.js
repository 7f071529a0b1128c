import { connect } from '../../dist/channels/index.js';
import { paintRock } from '../../dist/components/debris/scene/rock-art.js';
import { modelOf } from '../../dist/models/debris/debris.js';
import { coverage, sleep } from './frames.js';
import { takeOverFrames } from './manual-frames.js';
import { createRockField, startPhaser } from './rock-field.js';

/** The 4:3 field, as it is letterboxed in an element of 1280 × 720. */
const [WIDTH, HEIGHT] = [960, 720];
const SCALE = WIDTH / 800;

async function ourSide(world) {
  const { step, realNow } = takeOverFrames();
  const view = document.createElement('debris-field');
  view.style.cssText = 'width: 1280px; height: 720px';
  view.channel = new EventTarget();
  connect(modelOf(world), view.channel);
  document.body.append(view);
  while (!view.shadowRoot.querySelector('canvas[width]')) await sleep(10);
  const canvas = view.shadowRoot.querySelector('canvas');
  return { canvas, step, now: realNow, ticks: () => world.tick };
}

/** Phaser gets our own pictures, unturned and of the size at which they are shown. */
function textureOf({ textures }, rock) {
  const key = `${rock.shape} ${rock.radius}`;
  if (textures.exists(key)) return key;
  const radius = rock.radius * SCALE;
  const half = Math.ceil(radius) + 1;
  const { context } = textures.createCanvas(key, 2 * half, 2 * half);
  context.setTransform(radius, 0, 0, radius, half, half);
  paintRock(context, rock, 0, '#a8998c');
  return key;
}

/** It only moves and turns its sprites: it has no physics, ship, stars or channel to pay for. */
async function phaserSide({ rocks }) {
  const { CANVAS, Math: maths } = window.Phaser;
  const scene = await startPhaser({
    type: CANVAS,
    width: WIDTH,
    height: HEIGHT,
    transparent: true,
  });
  const sprites = rocks.map((rock) =>
    scene.add.image(rock.x * SCALE, rock.y * SCALE, textureOf(scene, rock)).setRotation(rock.angle),
  );
  let ticks = 0;
  scene.events.on('update', () => {
    ticks++;
    sprites.forEach((sprite, index) => {
      const { vx, vy, spin } = rocks[index];
      sprite.x = maths.Wrap(sprite.x + vx * SCALE, 0, WIDTH);
      sprite.y = maths.Wrap(sprite.y + vy * SCALE, 0, HEIGHT);
      sprite.rotation += spin;
    });
  });
  return {
    canvas: scene.game.canvas,
    step: () => scene.game.step((ticks * 1000) / 60, 1000 / 60),
    now: () => performance.now(),
    ticks: () => ticks,
  };
}

let side;

export async function prepare(name, rocks) {
  const { world } = createRockField(rocks, 800, 600);
  side = await (name === 'ours' ? ourSide : phaserSide)(world);
  const { width, height } = side.canvas;
  if (width !== WIDTH || height !== HEIGHT) throw new Error(`The canvas is ${width} × ${height}.`);
}

export async function sample(frames) {
  const { canvas, step, now, ticks } = side;
  const context = canvas.getContext('2d');
  const ticksBefore = ticks();
  const start = now();
  for (let count = 0; count < frames; count++) {
    await step();
    // A canvas only records what is drawn, until someone needs a pixel.
    context.getImageData(0, 0, 1, 1);
  }
  const ms = (now() - start) / frames;
  return { ms, ticks: ticks() - ticksBefore, coverage: coverage(canvas) };
}
