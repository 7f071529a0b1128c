import type { ReactiveController, ReactiveElement } from 'lit';

/** A page's picture, loaded from the address in one of the host's properties. */
export class PictureController implements ReactiveController {
  /** Undefined until it has loaded, and if it cannot be. */
  image?: HTMLImageElement;

  readonly #host: ReactiveElement;
  readonly #address: () => unknown;
  readonly #failed: (address: string) => void;
  #requested = '';

  constructor(host: ReactiveElement, address: () => unknown, failed: (address: string) => void) {
    this.#host = host;
    this.#address = address;
    this.#failed = failed;
    host.addController(this);
  }

  hostUpdate() {
    const given = this.#address();
    const address = typeof given === 'string' || given instanceof URL ? String(given).trim() : '';
    if (given && !address && typeof given !== 'string') this.#failed(`a ${typeof given}`);
    if (address === this.#requested) return;
    this.#requested = address;
    this.image = undefined;
    if (!address) return;
    const image = this.#host.ownerDocument.createElement('img');
    image.onerror = () => this.#failed(JSON.stringify(address.slice(0, 200)));
    image.onload = () => {
      if (address !== this.#requested) return;
      this.image = image;
      this.#host.requestUpdate();
    };
    image.src = address;
  }
}

/** From this size up, a copy is made from the picture itself, and below it from the next larger. */
const FULL_SIZE = 512;

/** A picture at any size. It is halved step by step, since shrinking it at once leaves it jagged. */
export class Mipmap {
  readonly #image: HTMLImageElement;
  /** Square, with the picture in the middle. By their side, which is a power of two. */
  readonly #copies = new Map<number, OffscreenCanvas>();

  constructor(image: HTMLImageElement) {
    this.#image = image;
  }

  /** Draws it about the origin, within a square of this side in the context's units. */
  draw(context: OffscreenCanvasRenderingContext2D, side: number) {
    const { a, b } = context.getTransform();
    const copy = this.#copy(2 ** Math.ceil(Math.log2(Math.max(1, side * Math.hypot(a, b)))));
    context.drawImage(copy, -side / 2, -side / 2, side, side);
  }

  #copy(side: number) {
    let copy = this.#copies.get(side);
    if (copy) return copy;
    this.#copies.set(side, (copy = new OffscreenCanvas(side, side)));
    const context = copy.getContext('2d')!;
    context.imageSmoothingQuality = 'high';
    if (side < FULL_SIZE) {
      context.drawImage(this.#copy(2 * side), 0, 0, side, side);
    } else {
      // An SVG may have no size of its own.
      const aspect = this.#image.naturalWidth / this.#image.naturalHeight || 1;
      const [width, height] = [side * Math.min(1, aspect), side / Math.max(1, aspect)];
      context.drawImage(this.#image, (side - width) / 2, (side - height) / 2, width, height);
    }
    return copy;
  }
}
