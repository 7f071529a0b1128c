import type { ReactiveController, ReactiveElement } from 'lit';
import { originOf } from './keys.js';
import { CONTROLS } from './repeat-guard.js';

const GESTURE_EVENTS = [
  ...['pointerdown', 'pointermove', 'pointerup'],
  ...['mousedown', 'mousemove', 'mouseup'],
  ...['touchstart', 'touchmove', 'touchend'],
];

/**
 * Keeps a player's presses and drags from a carousel or a slide deck round the game. Between games
 * only the controls keep theirs, so that a visitor can still swipe on to the next slide.
 */
export class DragGuard implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #isInPlay: () => boolean;
  #listening?: AbortController;
  #isPlayers = false;

  constructor(host: ReactiveElement, isInPlay: () => boolean) {
    this.#host = host;
    this.#isInPlay = isInPlay;
    host.addController(this);
  }

  hostConnected() {
    const host = this.#host;
    const { signal } = (this.#listening = new AbortController());
    // On the document, since a drag that begins outside is the page's also as it crosses the game.
    const options = { signal, capture: true };
    host.ownerDocument.addEventListener('pointerdown', () => (this.#isPlayers = false), options);
    host.renderRoot.addEventListener('pointerdown', (event) => this.#begin(event), options);
    for (const type of GESTURE_EVENTS) {
      host.addEventListener(type, (event) => this.#keep(event), { signal, passive: true });
    }
  }

  hostDisconnected() {
    this.#listening?.abort();
  }

  #begin(event: Event) {
    const isSlotted = !this.#host.renderRoot.contains(event.target as Node);
    this.#isPlayers = !isSlotted && (this.#isInPlay() || !!originOf(event).closest(CONTROLS));
  }

  #keep(event: Event) {
    const isHover = event.type.endsWith('move') && (event as MouseEvent).buttons === 0;
    if (this.#isPlayers && !isHover) event.stopPropagation();
  }
}
