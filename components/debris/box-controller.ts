import type { ReactiveController, ReactiveElement } from 'lit';

/** The styles size the element by the same measures. */
const PHONE = '(pointer: coarse) and ((max-width: 600px) or (max-height: 600px))';

/** Watches the shape of the room that the field has, which is the view without its touch controls. */
export class BoxController implements ReactiveController {
  /** Width over height. Undefined until the view has been laid out. */
  aspect?: number;

  readonly #host: ReactiveElement;
  readonly #isNeeded: () => boolean;
  #box: HTMLElement | null = null;
  #observer?: ResizeObserver;
  #phone?: MediaQueryList;

  constructor(host: ReactiveElement, isNeeded: () => boolean) {
    this.#host = host;
    this.#isNeeded = isNeeded;
    host.addController(this);
  }

  /** Whether the screen is a phone's, which has no room to spare. */
  get isPhone() {
    return !!this.#phone?.matches;
  }

  hostConnected() {
    this.#phone = this.#host.ownerDocument.defaultView?.matchMedia(PHONE);
    this.hostUpdated();
  }

  hostUpdated() {
    const { renderRoot, isConnected, ownerDocument } = this.#host;
    const scope = ownerDocument.defaultView;
    const isWatched = scope && isConnected && this.#isNeeded();
    const box = isWatched ? renderRoot.querySelector<HTMLElement>('.screen') : null;
    if (box === this.#box) return;
    this.hostDisconnected();
    this.#box = box;
    if (!box) return;
    this.#observer = new scope!.ResizeObserver(() => this.measure());
    this.#observer.observe(box);
  }

  hostDisconnected() {
    this.#observer?.disconnect();
    this.#box = null;
  }

  /** Reads the shape now, where the observer would only before the next paint. */
  measure() {
    const { offsetWidth = 0, offsetHeight = 0 } = this.#box ?? {};
    if (!offsetWidth || !offsetHeight) return;
    const aspect = Math.round((1000 * offsetWidth) / offsetHeight) / 1000;
    if (aspect === this.aspect) return;
    this.aspect = aspect;
    this.#host.requestUpdate();
  }
}
