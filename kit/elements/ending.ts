import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameOver } from '../../channels/replay.js';

/** What others can put on an end screen. Null takes it off again. */
export interface EndingAdditions {
  /** An element that offers to send the score. The game leaves its keys alone. */
  readonly offer?: Node | null;
  /** The score's place on a leaderboard. */
  readonly rank?: number | null;
}

/** The detail of `game-ending`: an end screen that has just come up. */
export interface Ending {
  /** The detail of its `game-over`. */
  readonly result: GameOver;
  /** Aborts when the screen has gone. */
  readonly signal: AbortSignal;
  show(additions: EndingAdditions): void;
}

/** Tells the page of each end screen, and keeps what the page puts on it. */
export class EndingController implements ReactiveController {
  readonly #host: ReactiveElement;
  /** The result whose ending this update has drawn. */
  #drawn?: object | null;
  #open?: { readonly result: object; readonly closing: AbortController; added: EndingAdditions };

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** For a render that draws the ending of this result. */
  additionsTo(result: object | null): EndingAdditions {
    this.#drawn = result;
    return this.#open?.result === result ? this.#open.added : {};
  }

  hostConnected() {
    if (this.#host.hasUpdated) this.#host.requestUpdate();
  }

  hostDisconnected() {
    this.#close();
  }

  hostUpdate() {
    this.#drawn = null;
  }

  hostUpdated() {
    const host = this.#host;
    const result = host.isConnected ? this.#drawn : null;
    if (result === this.#open?.result) return;
    this.#close();
    if (!result) return;
    const open = (this.#open = { result, closing: new AbortController(), added: {} });
    const detail: Ending = {
      result: result as GameOver,
      signal: open.closing.signal,
      show(additions) {
        open.added = { ...open.added, ...additions };
        host.requestUpdate();
      },
    };
    host.dispatchEvent(new CustomEvent('game-ending', { detail, bubbles: true, composed: true }));
  }

  #close() {
    this.#open?.closing.abort();
    this.#open = undefined;
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'game-ending': CustomEvent<Ending>;
  }
}
