import type { DebrisRock } from '../../../channels/debris.js';
import { FULL_TURN, type Brush } from './brush.js';
import { paintRock } from './rock-art.js';

const MOST_ANGLES = 64;
/** 48 MB. All the game's rocks at all their angles take at most 42. */
const MOST_PIXELS = 12e6;
/** More rocks than any level has. */
const CROWD = 150;

/** Draws rocks from pictures of them at many angles, each made when it is first needed. */
export class RockSprites {
  readonly #brush: Brush;
  /** Fewer on a larger canvas, so that the pictures take the same memory. */
  readonly #angles: number;
  readonly #sprites = new Map<number, ImageBitmap>();
  #pixels = 0;
  #easel?: OffscreenCanvas;

  constructor(brush: Brush) {
    this.#brush = brush;
    this.#angles = Math.min(MOST_ANGLES, Math.ceil(100 / brush.scale ** 2));
  }

  draw(rocks: readonly DebrisRock[]) {
    const brush = this.#brush;
    const { context, scale, lead, shift } = brush;
    const step = FULL_TURN / this.#angles;
    // Copying to whole pixels is several times faster. A few rocks can afford to glide and turn.
    const snaps = rocks.length > CROWD && this.#angles === MOST_ANGLES;
    const drawOne = (x: number, y: number, rock: DebrisRock) => {
      const angle = rock.angle + rock.spin * lead;
      const steps = Math.round(angle / step);
      const sprite = this.#spriteOf(rock, (steps + this.#angles) % this.#angles);
      const half = Math.ceil(rock.radius * scale) + 1;
      if (snaps) {
        const left = Math.round(x * scale + shift) - half;
        context.drawImage(sprite, left, Math.round(y * scale - shift) - half);
      } else {
        brush.place(x, y, angle - steps * step, 1 / scale);
        context.drawImage(sprite, -half, -half);
      }
    };
    context.resetTransform();
    context.globalAlpha = 1;
    for (const rock of rocks) brush.wrap(rock, rock.entering ? 0 : rock.radius, drawOne);
  }

  release() {
    for (const sprite of this.#sprites.values()) sprite.close();
    this.#sprites.clear();
    this.#pixels = 0;
  }

  #spriteOf(rock: DebrisRock, steps: number) {
    const { scale, palette } = this.#brush;
    const half = Math.ceil(rock.radius * scale) + 1;
    const key = (half * 8 + rock.shape) * MOST_ANGLES + steps;
    let sprite = this.#sprites.get(key);
    if (sprite) return sprite;

    if (this.#pixels > MOST_PIXELS) this.release();
    this.#pixels += 4 * half * half;
    const easel = (this.#easel ??= new OffscreenCanvas(1, 1));
    easel.width = easel.height = 2 * half;
    const context = easel.getContext('2d')!;
    context.setTransform(rock.radius * scale, 0, 0, rock.radius * scale, half, half);
    paintRock(context, rock, (steps * FULL_TURN) / this.#angles, palette[rock.kind]);
    sprite = easel.transferToImageBitmap();
    this.#sprites.set(key, sprite);
    return sprite;
  }
}
