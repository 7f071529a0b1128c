import type { ReactiveController, ReactiveElement } from 'lit';

/** Keeps the screen on while `isWanted()`: nobody touches a waiting phone or a big screen. */
export class WakeLockController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #isWanted: () => boolean;
  #lock?: Promise<WakeLockSentinel | undefined>;
  #page?: Document;

  constructor(host: ReactiveElement, isWanted: () => boolean) {
    this.#host = host;
    this.#isWanted = isWanted;
    host.addController(this);
  }

  hostConnected() {
    this.#page = this.#host.ownerDocument;
    this.#page.addEventListener('visibilitychange', this.#sync);
  }

  hostDisconnected() {
    this.#page?.removeEventListener('visibilitychange', this.#sync);
    this.#page = undefined;
    this.#sync();
  }

  hostUpdated() {
    this.#sync();
  }

  /** A browser takes the lock back from a hidden page, which has to ask again. */
  readonly #sync = () => {
    const page = this.#page;
    if (page && !page.hidden && this.#isWanted()) {
      // A page on plain `http:` has no such object, and a low battery refuses.
      this.#lock ??= page.defaultView?.navigator.wakeLock?.request('screen').catch(() => undefined);
    } else {
      void this.#lock?.then((lock) => lock?.release());
      this.#lock = undefined;
    }
  };
}
