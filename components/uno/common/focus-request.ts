import type { ReactiveController, ReactiveElement } from 'lit';
import { focusedIn } from '../../../kit/elements.js';

const PRIMARY = '[data-primary]:not(:disabled, [inert] *)';

/** Moves the focus after the next update, provided that it is in the game. */
export class FocusRequest implements ReactiveController {
  readonly #host: ReactiveElement;
  #selector?: string;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  to(selector: string) {
    this.#selector = selector;
    this.#host.requestUpdate();
  }

  /** To the control that the player is most likely to want, unless another has been asked for. */
  toPrimary() {
    this.to(this.#selector ?? PRIMARY);
  }

  hostUpdated() {
    const selector = this.#selector;
    this.#selector = undefined;
    const focused = selector && focusedIn(this.#host);
    if (!focused) return;
    const control = this.#host.renderRoot.querySelector<HTMLElement>(selector);
    if (control !== focused) control?.focus();
  }
}
