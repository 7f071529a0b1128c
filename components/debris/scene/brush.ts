import { STANDARD_FIELD } from '../../../channels/debris-shapes.js';
import type { DebrisBody, DebrisFieldSize } from '../../../channels/debris.js';
import { cssOf, type Color, type Palette, type Tint } from './palette.js';

export const FULL_TURN = 2 * Math.PI;

/** From 0 to 1, and always the same for one `index`: for art that must not change between frames. */
export const scatter = (index: number) => Math.abs(Math.sin(index * 12.9898) * 43758.5453) % 1;

/** With fewer CSS pixels to a unit than this, fine details are enlarged. */
const MIN_DETAIL_SCALE = 560 / STANDARD_FIELD.width;
/** A box can be folded to nothing, which would enlarge them without end. */
const MAX_ZOOM = 8;
/** At this many CSS pixels to a unit, the ship is 22 px long. */
const MIN_SHIP_SCALE = 0.8;
const MAX_SHIP_SIZE = 1.4;

/** Paints in the field's units on a canvas of any size. */
export class Brush {
  /** How far the moment being drawn is past the state's tick, in ticks. Mostly negative. */
  lead = 0;
  /** The shake, in pixels. */
  shift = 0;
  /** On a device that cannot keep up, the finest touches are left out. */
  isReduced = false;
  /** The canvas is shown a quarter turn clockwise, so words must be written the other way. */
  isTurned = false;

  readonly context: CanvasRenderingContext2D;
  readonly palette: Palette;
  readonly field: DebrisFieldSize;
  /** Pixels to a unit. */
  readonly scale: number;
  /** Enlarges fine details on a small field, where they would be lost. */
  readonly zoom: number;
  /** Enlarges a ship on a small field. What can be hit stays as it is. */
  readonly shipSize: number;
  readonly #paths: Record<string, Path2D> = {};
  // The context's state, since setting it costs even when it does not change.
  #color?: Color | Tint;
  #alpha = 1;
  #isPlaced = false;

  constructor(
    canvas: HTMLCanvasElement,
    palette: Palette,
    cssWidth: number,
    field = STANDARD_FIELD,
  ) {
    this.context = canvas.getContext('2d')!;
    this.palette = palette;
    this.field = field;
    this.scale = canvas.width / field.width;
    this.zoom = Math.min(Math.max(1, (MIN_DETAIL_SCALE * field.width) / cssWidth), MAX_ZOOM);
    this.shipSize = Math.min(Math.max(1, (MIN_SHIP_SCALE * field.width) / cssWidth), MAX_SHIP_SIZE);
  }

  clear() {
    const { context } = this;
    this.usePixels();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  }

  /** The nearest column of pixels to a place on the field. */
  pixelX(x: number) {
    return Math.round(x * this.scale + this.shift);
  }

  pixelY(y: number) {
    return Math.round(y * this.scale - this.shift);
  }

  /** Undoes `place`, for drawing in the canvas's own pixels. */
  usePixels(alpha = 1) {
    if (this.#isPlaced) this.context.resetTransform();
    this.#isPlaced = false;
    this.#setAlpha(alpha);
  }

  /** Moves the origin to a point of the field. */
  place(x: number, y: number, angle = 0, size = 1) {
    const { scale, shift } = this;
    const cos = Math.cos(angle) * scale * size;
    const sin = Math.sin(angle) * scale * size;
    this.#isPlaced = true;
    this.context.setTransform(cos, sin, -sin, cos, x * scale + shift, y * scale - shift);
  }

  /** Calls `draw` where a body is now, and again across each edge that is within `reach` of it. */
  wrap<B extends DebrisBody>(
    body: B,
    reach: number,
    draw: (x: number, y: number, body: B) => void,
  ) {
    const { width, height } = this.field;
    let left = body.x + body.vx * this.lead;
    let top = body.y + body.vy * this.lead;
    if (!reach) return draw(left, top, body);
    if (left > width - reach) left -= width;
    if (top > height - reach) top -= height;
    for (let x = left; x < width + reach && x >= -width; x += width) {
      for (let y = top; y < height + reach && y >= -height; y += height) draw(x, y, body);
    }
  }

  ink(color: Color | Tint, alpha = 1) {
    this.#setAlpha(alpha);
    if (color !== this.#color) this.context.fillStyle = cssOf(this.palette, (this.#color = color));
  }

  /** Fills an SVG path, which is parsed once. */
  fill(path: string, color: Color | Tint, alpha?: number) {
    this.ink(color, alpha);
    this.context.fill((this.#paths[path] ??= new Path2D(path)));
  }

  /** Draws a picture of this side about the origin. */
  image(image: ImageBitmap, side: number, alpha = 1) {
    this.#setAlpha(alpha);
    this.context.drawImage(image, -side / 2, -side / 2, side, side);
  }

  /** A disc about the origin, or with a `width` a ring. */
  circle(radius: number, color: Color | Tint, alpha: number, width?: number) {
    const { context } = this;
    this.ink(color, alpha);
    context.beginPath();
    context.arc(0, 0, radius, 0, FULL_TURN);
    if (width) context.arc(0, 0, Math.max(0, radius - width), FULL_TURN, 0, true);
    context.fill();
  }

  #setAlpha(alpha: number) {
    if (alpha !== this.#alpha) this.context.globalAlpha = this.#alpha = alpha;
  }
}
