import { nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { loadFailure } from './load-failure.js';

/** A part of an element that is fetched when it is first needed, usually with `import()`. */
export class LazyPart<T> implements ReactiveController {
  /** Undefined until the part has come. */
  value?: T;

  readonly #host: ReactiveElement;
  readonly #fetch: () => Promise<T>;
  #loading?: Promise<T | undefined>;
  #hasFailed = false;
  /** Stays on show while the player's retry is under way. */
  #failure?: HTMLElement;
  /** Whether the last update has asked for the part, and the one before. */
  #isWanted = false;
  #wasWanted = false;

  constructor(host: ReactiveElement, fetch: () => Promise<T>) {
    this.#host = host;
    this.#fetch = fetch;
    host.addController(this);
  }

  /** Fetches the part, but only once: each update may call it. Gives undefined if that fails. */
  load(): Promise<T | undefined> {
    return (this.#loading ??= this.#attempt());
  }

  /** As `load`, but it asks again after a failure. */
  retry(): Promise<T | undefined> {
    if (this.#hasFailed) this.#loading = undefined;
    return this.load();
  }

  /** Settles once the part is no longer on its way. It fetches nothing. */
  get settled(): Promise<unknown> {
    return Promise.resolve(this.#loading);
  }

  /** Draws the part; `waiting` while it is on its way; or a message with a button to try again. */
  render(draw: (value: T) => unknown, waiting: unknown = nothing): unknown {
    if (this.value !== undefined) return draw(this.value);
    // Only as it comes on screen, or each update would ask a dead network.
    if (!this.#wasWanted) void this.retry();
    this.#isWanted = true;
    return this.#failure ?? waiting;
  }

  hostUpdate() {
    [this.#wasWanted, this.#isWanted] = [this.#isWanted, false];
  }

  hostConnected() {
    if (this.#hasFailed) addEventListener('online', this.#tryAgain);
  }

  hostDisconnected() {
    removeEventListener('online', this.#tryAgain);
  }

  readonly #tryAgain = () => void this.retry();

  async #attempt() {
    const host = this.#host;
    this.#hasFailed = false;
    removeEventListener('online', this.#tryAgain);
    try {
      return (this.value = await this.#fetch());
    } catch (error) {
      console.warn(`<${host.localName}> could not load one of its parts.`, error);
      const locale = host.shadowRoot?.querySelector('[lang]')?.getAttribute('lang');
      this.#hasFailed = true;
      if (host.isConnected) this.hostConnected();
      this.#failure ??= loadFailure(locale, this.#tryAgain);
    } finally {
      if (this.#isWanted) host.requestUpdate();
    }
  }
}
