import type { DebrisShot } from '../../../channels/debris.js';
import { FULL_TURN, type Brush } from './brush.js';
import type { Tint } from './palette.js';
import { Stamps } from './stamps.js';

const GLOW = 'M0-4a4 4 0 010 8L-26 0z';
const BOLT = 'M0-2a2 2 0 010 4L-16 0z';
const HEAD_RADIUS = 4;
const TAIL_LENGTH = 26;
const HEADINGS = 72;

/** Draws shots. They are too quick for anyone to see that they move by whole pixels. */
export class ShotArt {
  readonly #brush: Brush;
  /** By heading, and from `HEADINGS` up for piercing shots. */
  readonly #stamps: Stamps<number>;

  constructor(brush: Brush, tint?: Tint) {
    this.#brush = brush;
    this.#stamps = new Stamps(brush, (key) => this.#design(key, tint));
  }

  draw(shots: readonly DebrisShot[]) {
    const brush = this.#brush;
    const drawOne = (x: number, y: number, { vx, vy, piercing }: DebrisShot) => {
      const heading = Math.round((Math.atan2(vy, vx) / FULL_TURN + 1) * HEADINGS) % HEADINGS || 0;
      this.#stamps.draw(heading + (piercing ? HEADINGS : 0), x, y);
    };
    brush.usePixels();
    for (const shot of shots) brush.wrap(shot, TAIL_LENGTH, drawOne);
  }

  release() {
    this.#stamps.release();
  }

  #design(key: number, tint?: Tint) {
    const { scale, zoom, palette } = this.#brush;
    const isPiercing = key >= HEADINGS;
    const angle = (key / HEADINGS) * FULL_TURN;
    const size = scale * zoom * (isPiercing ? 1.2 : 1);
    const head = HEAD_RADIUS * size;
    const tailX = -Math.cos(angle) * TAIL_LENGTH * size;
    const tailY = -Math.sin(angle) * TAIL_LENGTH * size;
    return {
      bounds: {
        left: Math.min(-head, tailX),
        top: Math.min(-head, tailY),
        right: Math.max(head, tailX),
        bottom: Math.max(head, tailY),
      },
      paint(context: OffscreenCanvasRenderingContext2D) {
        context.rotate(angle);
        context.scale(size, size);
        context.globalAlpha = 0.4;
        context.fillStyle = tint ?? (isPiercing ? palette.upgrade : palette.shot);
        context.fill(new Path2D(GLOW));
        context.globalAlpha = 1;
        context.fillStyle = isPiercing ? palette.star : (tint ?? palette.shot);
        context.fill(new Path2D(BOLT));
      },
    };
  }
}
