import type { ReactiveController, ReactiveElement } from 'lit';

/** Watches whether any of an element is on screen, in a tab that is showing. */
export class VisibilityController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #changed: (visible: boolean) => void;
  #visible?: boolean;
  #stop?: () => void;

  constructor(host: ReactiveElement, changed: (visible: boolean) => void) {
    this.#host = host;
    this.#changed = changed;
    host.addController(this);
  }

  hostConnected() {
    const page = this.#host.ownerDocument;
    let onScreen: boolean | undefined;
    const report = () => {
      const visible = page.hidden || page.visibilityState === 'hidden' ? false : onScreen;
      if (visible === undefined || visible === this.#visible) return;
      this.#changed((this.#visible = visible));
    };
    const observer = new (page.defaultView ?? window).IntersectionObserver((entries) => {
      onScreen = entries.at(-1)!.isIntersecting;
      report();
    });
    observer.observe(this.#host);
    page.addEventListener('visibilitychange', report);
    this.#stop = () => {
      observer.disconnect();
      page.removeEventListener('visibilitychange', report);
    };
  }

  hostDisconnected() {
    this.#stop?.();
  }
}
