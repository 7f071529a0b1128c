import type { ReactiveController, ReactiveElement } from 'lit';

/** Watches the shape of the room that the field has, which is the view without its touch controls. */
export class BoxController implements ReactiveController {
  /** Width over height. Undefined until the view has been laid out. */
  aspect?: number;

  readonly #host: ReactiveElement;
  readonly #isNeeded: () => boolean;
  #box: HTMLElement | null = null;
  #observer?: ResizeObserver;

  constructor(host: ReactiveElement, isNeeded: () => boolean) {
    this.#host = host;
    this.#isNeeded = isNeeded;
    host.addController(this);
  }

  hostConnected() {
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
