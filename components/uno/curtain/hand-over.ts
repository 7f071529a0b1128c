import type { ReactiveController, ReactiveElement } from 'lit';
import { after } from '../../../kit/elements.js';

const LOOK_MS = 3000;
/** A press this soon after the curtain fell by itself was meant for Done. */
const LATE_PRESS_MS = 800;

/** Presses Done for a player who has had a look at their new cards, and has nothing to decide. */
export class HandOver implements ReactiveController {
  /** While it is true, the curtain stays down. */
  hasJustFallen = false;

  readonly #host: ReactiveElement;
  readonly #done: () => void;
  #cancel?: () => void;

  constructor(host: ReactiveElement, done: () => void) {
    this.#host = host;
    this.#done = done;
    host.addController(this);
  }

  follow(isDue: boolean) {
    if (this.hasJustFallen) return;
    if (isDue) this.#cancel ??= after(this.#host, LOOK_MS, () => this.#fall());
    else this.#stop();
  }

  hostDisconnected() {
    this.#stop();
  }

  #fall() {
    this.hasJustFallen = true;
    this.#cancel = after(this.#host, LATE_PRESS_MS, () => this.#stop());
    this.#done();
  }

  #stop() {
    this.#cancel?.();
    this.#cancel = undefined;
    this.hasJustFallen = false;
  }
}
