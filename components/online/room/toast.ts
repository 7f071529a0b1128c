import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { after, type Cancel } from '../../../channels/timers.js';

const SHOW_MS = 5000;

/** The latest news, shown for a moment. */
export class Toast implements ReactiveController {
  readonly #host: ReactiveElement;
  #shown?: { readonly words: string; readonly cancel: Cancel };

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected() {
    this.#hide();
  }

  show(words: string) {
    this.#hide();
    this.#shown = { words, cancel: after(this.#host, SHOW_MS, () => this.#hide()) };
  }

  /** The live region says the same, so screen readers skip it. */
  render() {
    const shown = this.#shown;
    if (!shown) return nothing;
    return keyed(shown, html`<p class="toast" part="toast" aria-hidden="true">${shown.words}</p>`);
  }

  #hide() {
    this.#shown?.cancel();
    this.#shown = undefined;
    this.#host.requestUpdate();
  }
}
