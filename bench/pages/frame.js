import { connect } from '../../dist/channels/index.js';
import { fieldOfAspect } from '../../dist/channels/debris-shapes.js';
import { Mipmap } from '../../dist/components/debris/scene/picture.js';
import { paintPictureRock, paintRock } from '../../dist/components/debris/scene/rock-art.js';
import { modelOf } from '../../dist/models/debris/debris.js';
import { coverage, sleep } from './frames.js';
import { takeOverFrames } from './manual-frames.js';
import { loadPicture, usePictures } from './pictures.js';
import { createRockField, startPhaser } from './rock-field.js';

/** The element is 1280 × 720. A 4:3 field is letterboxed in it, and one with `fit` fills it. */
const HEIGHT = 720;

async function ourSide(world, { pictures }) {
  const { step, realNow } = takeOverFrames();
  const view = document.createElement('debris-field');
  view.style.cssText = 'width: 1280px; height: 720px';
  view.channel = new EventTarget();
  connect(modelOf(world), view.channel);
  document.body.append(view);
  if (pictures) await usePictures(view);
  while (!view.shadowRoot.querySelector('canvas[width]')) await sleep(10);
  const canvas = view.shadowRoot.querySelector('canvas');
  return { canvas, step, now: realNow, ticks: () => world.tick };
}

/** Phaser gets our own pictures, unturned and of the size at which they are shown. */
function textureOf({ textures }, rock, scale, picture) {
  const key = `${rock.shape} ${rock.radius}`;
  if (textures.exists(key)) return key;
  const radius = rock.radius * scale;
  const half = Math.ceil(radius) + 1;
  const { context } = textures.createCanvas(key, 2 * half, 2 * half);
  context.setTransform(radius, 0, 0, radius, half, half);
  if (picture) paintPictureRock(context, rock, 0, '#a8998c', picture);
  else paintRock(context, rock, 0, '#a8998c');
  return key;
}

/** It only moves and turns its sprites: it has no physics, ship, stars or channel to pay for. */
async function phaserSide({ rocks, width: fieldWidth }, { pictures, width }) {
  const scale = width / fieldWidth;
  const picture = pictures && new Mipmap(await loadPicture());
  const { CANVAS, Math: maths } = window.Phaser;
  const scene = await startPhaser({
    type: CANVAS,
    width,
    height: HEIGHT,
    transparent: true,
  });
  const sprites = rocks.map((rock) =>
    scene.add
      .image(rock.x * scale, rock.y * scale, textureOf(scene, rock, scale, picture))
      .setRotation(rock.angle),
  );
  let ticks = 0;
  scene.events.on('update', () => {
    ticks++;
    sprites.forEach((sprite, index) => {
      const { vx, vy, spin } = rocks[index];
      sprite.x = maths.Wrap(sprite.x + vx * scale, 0, width);
      sprite.y = maths.Wrap(sprite.y + vy * scale, 0, HEIGHT);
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

export async function prepare(name, rocks, { fit = false, pictures = false } = {}) {
  const width = fit ? 1280 : 960;
  const field = fieldOfAspect(width / HEIGHT);
  const { world } = createRockField(rocks, field.width, field.height);
  side = await (name === 'ours' ? ourSide : phaserSide)(world, { pictures, width });
  const { canvas } = side;
  if (Math.abs(canvas.width - width) > 1 || Math.abs(canvas.height - HEIGHT) > 1) {
    throw new Error(`The canvas is ${canvas.width} × ${canvas.height}.`);
  }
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
