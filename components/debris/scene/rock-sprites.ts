import type { DebrisRock } from '../../../channels/debris.js';
import { FULL_TURN, type Brush } from './brush.js';
import { paintRock } from './rock-art.js';

const MOST_ANGLES = 64;
/** 48 MB. All the game's rocks at all their angles take less. */
const MOST_PIXELS = 12e6;
/** With more rocks than this, nobody follows one closely enough to see it move in steps. */
const BUSY = 16;
/** More rocks than any level has. */
const CROWD = 100;

/**
 * Draws rocks from pictures of them at many angles, each made when it is first needed. A few rocks glide
 * between pixels, and are turned the rest of the way from their picture's angle. On a busy field or a
 * device that cannot keep up, they are copied to whole pixels: without a GPU, ten times faster.
 */
export class RockSprites {
  readonly #brush: Brush;
  /** Fewer on a larger canvas, so that the pictures take no more memory. */
  readonly #angles: number;
  /** By size and shape, and then by angle. */
  readonly #sprites = new Map<number, ImageBitmap[]>();
  readonly #easel = new OffscreenCanvas(1, 1);
  #pixels = 0;

  constructor(brush: Brush) {
    this.#brush = brush;
    this.#angles = Math.min(MOST_ANGLES, Math.ceil(100 / brush.scale ** 2));
  }

  draw(rocks: readonly DebrisRock[]) {
    const brush = this.#brush;
    const angles = this.#angles;
    const { context, scale, lead, shift } = brush;
    const step = FULL_TURN / angles;
    const snaps = (brush.hurries || rocks.length > BUSY) && angles === MOST_ANGLES;
    const pixelsBefore = this.#pixels;

    const drawOne = (x: number, y: number, rock: DebrisRock) => {
      if (this.#pixels > MOST_PIXELS) this.release();
      const angle = rock.angle + rock.spin * lead;
      const half = Math.ceil(rock.radius * scale) + 1;
      const key = half * 8 + rock.shape;
      const sprites = this.#sprites.get(key) ?? this.#sprites.set(key, []).get(key)!;
      const best = ((Math.round(angle / step) % angles) + angles) % angles || 0;
      let at = best;
      // One new picture a frame keeps frames even. Meanwhile the nearest will do, lit a little off.
      if (rocks.length < CROWD && sprites.length && this.#pixels > pixelsBefore) {
        for (let hop = 1; !sprites[at] && hop < angles; hop++)
          at = (at + angles + (hop % 2 ? hop : -hop)) % angles;
      }
      const sprite = (sprites[at] ??= this.#paint(rock, at * step, half));
      if (snaps && at === best) {
        const left = Math.round(x * scale + shift) - half;
        context.drawImage(sprite, left, Math.round(y * scale - shift) - half);
      } else {
        brush.place(x, y, angle - at * step, 1 / scale);
        context.drawImage(sprite, -half, -half);
        context.resetTransform();
      }
    };
    context.resetTransform();
    context.globalAlpha = 1;
    for (const rock of rocks) brush.wrap(rock, rock.entering ? 0 : rock.radius, drawOne);
  }

  release() {
    this.#sprites.forEach((sprites) => sprites.forEach((sprite) => sprite.close()));
    this.#sprites.clear();
    this.#pixels = 0;
  }

  #paint(rock: DebrisRock, angle: number, half: number) {
    const { scale, palette } = this.#brush;
    const easel = this.#easel;
    easel.width = easel.height = 2 * half;
    this.#pixels += 4 * half * half;
    const context = easel.getContext('2d')!;
    context.setTransform(rock.radius * scale, 0, 0, rock.radius * scale, half, half);
    paintRock(context, rock, angle, palette[rock.kind]);
    return easel.transferToImageBitmap();
  }
}
