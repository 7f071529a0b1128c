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
    const { context, scale, zoom, palette } = brush;
    const pixels = size * zoom * scale;
    const font = `700 ${pixels}px ${palette.font}`;
    this.#brush = brush;
    this.#height = size * zoom;
    this.#stamps = new Stamps(brush, (words) => {
      context.font = font;
      const half = context.measureText(words).width / 2;
      return {
        bounds: { left: -half, top: -pixels, right: half, bottom: pixels / 4 },
        paint(stamp) {
          Object.assign(stamp, { font, textAlign: 'center', fillStyle: palette[color] });
          stamp.fillText(words, 0, 0);
        },
      };
    });
  }

  /** With the middle of their baseline at this point. */
  write(words: string, x: number, y: number, alpha: number) {
    const brush = this.#brush;
    const { width, height } = brush.field;
    const margin = this.#stamps.widthOf(words) / 2 + 2;
    const across = Math.min(Math.max(x, margin), width - margin);
    const down = Math.min(Math.max(y, 2 * this.#height), height - this.#height / 2);
    brush.usePixels(alpha);
    this.#stamps.draw(words, across, down);
  }

  release() {
    this.#stamps.release();
  }
}
