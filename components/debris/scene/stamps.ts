import type { Brush } from './brush.js';

/** The box round a drawing, in pixels from its origin. */
interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

interface Design {
  readonly bounds: Bounds;
  /** Draws about the origin, in pixels. */
  readonly paint: (context: OffscreenCanvasRenderingContext2D) => void;
}

/** Far more than a game uses. A page's own model could send any number of different ones. */
const MAX_STAMPS = 400;

/**
 * Small drawings that are painted once, and then copied to whole pixels. Without a GPU, that is
 * many times faster than to fill their shapes or letters in each frame.
 */
export class Stamps<Key> {
  readonly #brush: Brush;
  readonly #design: (key: Key) => Design;
  readonly #stamps = new Map<Key, { image: ImageBitmap; left: number; top: number }>();

  constructor(brush: Brush, design: (key: Key) => Design) {
    this.#brush = brush;
    this.#design = design;
  }

  /** Along a line of text, in the field's units. */
  lengthOf(key: Key) {
    const { isTurned, scale } = this.#brush;
    return this.#get(key).image[isTurned ? 'height' : 'width'] / scale;
  }

  /** With its origin at a point of the field. The context must have no transform. */
  draw(key: Key, x: number, y: number) {
    const { image, left, top } = this.#get(key);
    const brush = this.#brush;
    brush.context.drawImage(image, brush.pixelX(x) + left, brush.pixelY(y) + top);
  }

  release() {
    for (const { image } of this.#stamps.values()) image.close();
    this.#stamps.clear();
  }

  #get(key: Key) {
    let stamp = this.#stamps.get(key);
    if (stamp) return stamp;
    if (this.#stamps.size >= MAX_STAMPS) this.release();
    const { bounds, paint } = this.#design(key);
    const [left, top] = [Math.floor(bounds.left) - 1, Math.floor(bounds.top) - 1];
    const [width, height] = [
      Math.ceil(bounds.right - left) + 1,
      Math.ceil(bounds.bottom - top) + 1,
    ];
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext('2d')!;
    context.translate(-left, -top);
    paint(context);
    this.#stamps.set(key, (stamp = { image: canvas.transferToImageBitmap(), left, top }));
    return stamp;
  }
}
