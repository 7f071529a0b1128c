import type { DebrisRock } from '../../../channels/debris.js';
import { FULL_TURN, type Brush } from './brush.js';
import type { Mipmap } from './picture.js';
import { paintPictureRock, paintRock, PICTURE_REACH } from './rock-art.js';

const MAX_ANGLES = 64;
/** 48 MB. */
const MAX_PIXELS = 12e6;
/** At a pixel to a unit, all the game's rocks fit in `MAX_PIXELS` at this many angles. */
const AFFORDABLE_ANGLES = 118;
/** With fewer angles than these, a rock that is not turned between them is seen to jerk. */
const MIN_ANGLES_WHEN_BUSY = 48;
const MIN_ANGLES_WHEN_REDUCED = 24;
/** The rim of a smaller rock moves no farther in a step with half as many angles. */
const SMALL_RADIUS = 24;
/** With more rocks than this, nobody follows one closely enough to see it move in steps. */
const BUSY = 12;
/** More rocks than any level has. */
const CROWD = 100;

/**
 * Draws rocks from sprites of them at many angles, each painted when it is first needed. A few
 * rocks glide between pixels, and are turned the rest of the way from their sprite's angle. On a
 * busy field or a slow device they are copied to whole pixels: without a GPU, ten times faster.
 */
export class RockSprites {
  readonly #brush: Brush;
  readonly #picture?: Mipmap;
  /** Fewer on a larger canvas, so that the sprites take no more memory. */
  readonly #angles: number;
  /** By size and shape, and then by angle. */
  readonly #sprites = new Map<number, ImageBitmap[]>();
  #canvas?: OffscreenCanvas;
  #pixels = 0;

  constructor(brush: Brush, picture?: Mipmap) {
    this.#brush = brush;
    this.#picture = picture;
    this.#angles = Math.min(MAX_ANGLES, Math.ceil(AFFORDABLE_ANGLES / brush.scale ** 2));
  }

  draw(rocks: readonly DebrisRock[]) {
    const brush = this.#brush;
    const { context, scale, lead } = brush;
    const snaps = brush.isReduced
      ? this.#angles >= MIN_ANGLES_WHEN_REDUCED
      : rocks.length > BUSY && this.#angles >= MIN_ANGLES_WHEN_BUSY;
    const reach = this.#picture ? PICTURE_REACH : 1;
    const pixelsBefore = this.#pixels;

    const drawOne = (x: number, y: number, rock: DebrisRock) => {
      if (this.#pixels > MAX_PIXELS) this.release();
      const angles = rock.radius < SMALL_RADIUS ? Math.ceil(this.#angles / 2) : this.#angles;
      const step = FULL_TURN / angles;
      const angle = rock.angle + rock.spin * lead;
      const half = Math.ceil(rock.radius * reach * scale) + 1;
      // A page's picture stands for all three plain shapes.
      const key = rock.radius * 8 + (this.#picture && rock.kind === 'plain' ? 0 : rock.shape);
      const sprites = this.#sprites.get(key) ?? this.#sprites.set(key, []).get(key)!;
      const best = ((Math.round(angle / step) % angles) + angles) % angles || 0;
      let at = best;
      // One new sprite a frame keeps frames even. Meanwhile the nearest will do, lit a little off.
      if (rocks.length < CROWD && sprites.length && this.#pixels > pixelsBefore) {
        for (let hop = 1; !sprites[at] && hop < angles; hop++)
          at = (at + angles + (hop % 2 ? hop : -hop)) % angles;
      }
      const sprite = (sprites[at] ??= this.#paint(rock, at * step, half));
      if (snaps && at === best) {
        brush.usePixels();
        context.drawImage(sprite, brush.pixelX(x) - half, brush.pixelY(y) - half);
      } else {
        brush.place(x, y, angle - at * step, 1 / scale);
        brush.image(sprite, 2 * half);
      }
    };
    for (const rock of rocks) brush.wrap(rock, rock.entering ? 0 : rock.radius * reach, drawOne);
  }

  release() {
    this.#sprites.forEach((sprites) => sprites.forEach((sprite) => sprite.close()));
    this.#sprites.clear();
    this.#pixels = 0;
  }

  #paint(rock: DebrisRock, angle: number, half: number) {
    const { scale, palette } = this.#brush;
    const canvas = (this.#canvas ??= new OffscreenCanvas(1, 1));
    canvas.width = canvas.height = 2 * half;
    this.#pixels += 4 * half * half;
    const context = canvas.getContext('2d')!;
    context.setTransform(rock.radius * scale, 0, 0, rock.radius * scale, half, half);
    if (this.#picture) paintPictureRock(context, rock, angle, palette[rock.kind], this.#picture);
    else paintRock(context, rock, angle, palette[rock.kind]);
    return canvas.transferToImageBitmap();
  }
}
