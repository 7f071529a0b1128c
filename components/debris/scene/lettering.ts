import type { Brush } from './brush.js';
import type { Color } from './palette.js';
import { Stamps } from './stamps.js';

/** Writes short words on the field, and keeps them whole at its edges. */
export class Lettering {
  readonly #brush: Brush;
  /** In the field's units. */
  readonly #height: number;
  readonly #stamps: Stamps<string>;

  constructor(brush: Brush, color: Color, size = 16) {
    const { context, scale, zoom, palette, isTurned } = brush;
    const pixels = size * zoom * scale;
    const font = `700 ${pixels}px ${palette.font}`;
    this.#brush = brush;
    this.#height = size * zoom;
    this.#stamps = new Stamps(brush, (words) => {
      context.font = font;
      const half = context.measureText(words).width / 2;
      return {
        bounds: isTurned
          ? { left: -pixels, top: -half, right: pixels / 4, bottom: half }
          : { left: -half, top: -pixels, right: half, bottom: pixels / 4 },
        paint(stamp) {
          Object.assign(stamp, { font, textAlign: 'center', fillStyle: palette[color] });
          if (isTurned) stamp.rotate(-Math.PI / 2);
          stamp.fillText(words, 0, 0);
        },
      };
    });
  }

  /** With the middle of their baseline at this point. */
  write(words: string, x: number, y: number, alpha: number) {
    const brush = this.#brush;
    const { width, height } = brush.field;
    const margin = this.#stamps.lengthOf(words) / 2 + 2;
    const along = (at: number, room: number) => Math.min(Math.max(at, margin), room - margin);
    const upright = (at: number, room: number) =>
      Math.min(Math.max(at, 2 * this.#height), room - this.#height / 2);
    const across = (brush.isTurned ? upright : along)(x, width);
    const down = (brush.isTurned ? along : upright)(y, height);
    brush.usePixels(alpha);
    this.#stamps.draw(words, across, down);
  }

  release() {
    this.#stamps.release();
  }
}
