import { nothing, type ReactiveElement } from 'lit';
import { loadFailure } from './load-failure.js';

/** A part of an element that is fetched when it is first needed, usually with `import()`. */
export class LazyPart<T> {
  /** Undefined until the part has come. */
  value?: T;

  readonly #host: ReactiveElement;
  readonly #fetch: () => Promise<T>;
  #loading?: Promise<T | undefined>;
  #failure?: HTMLElement;

  constructor(host: ReactiveElement, fetch: () => Promise<T>) {
    this.#host = host;
    this.#fetch = fetch;
  }

  /** Fetches the part, unless it has come or is on its way. Gives undefined if that fails. */
  load(): Promise<T | undefined> {
    return (this.#loading ??= this.#attempt());
  }

  /** Settles once the part is no longer on its way. It fetches nothing. */
  get settled(): Promise<unknown> {
    return Promise.resolve(this.#loading);
  }

  /** Draws the part; `waiting` while it is on its way; or a message with a button to try again. */
  render(draw: (value: T) => unknown, waiting: unknown = nothing): unknown {
    if (this.value !== undefined) return draw(this.value);
    // Trying again is up to the player, or each render would ask a dead network.
    if (this.#failure) return this.#failure;
    void this.load();
    return waiting;
  }

  async #attempt() {
    const host = this.#host;
    try {
      return (this.value = await this.#fetch());
    } catch (error) {
      console.warn(`<${host.localName}> could not load one of its parts.`, error);
      const locale = host.shadowRoot?.querySelector('[lang]')?.getAttribute('lang');
      this.#loading = undefined;
      this.#failure ??= loadFailure(locale, () => void this.load());
    } finally {
      host.requestUpdate();
    }
  }
}
