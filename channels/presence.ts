import type { Presence } from './protocol.js';

/** The kit's own ids have about 20 characters, and a page rarely shows a game in ten views. */
const MAX_ID_LENGTH = 200;
const MAX_VIEWS = 1000;

/** The views that can be seen. A game runs while there is one, or while none has reported. */
export class VisibleViews {
  static from(ids: Iterable<string> | undefined) {
    const views = new VisibleViews();
    views.#reported = !!ids;
    for (const id of ids ?? []) views.#ids.add(id);
    return views;
  }

  readonly #ids = new Set<string>();
  readonly #max: number;
  #reported = false;

  constructor(max = MAX_VIEWS) {
    this.#max = max;
  }

  get reported() {
    return this.#reported;
  }

  get watched() {
    return !this.#reported || this.#ids.size > 0;
  }

  /** Takes in the detail of a `G-presence`. Gives the reason if it is over a limit. */
  update(presence: Presence | null | undefined): string | null {
    if (typeof presence?.view !== 'string') return null;
    const { view, visible } = presence;
    if (view.length > MAX_ID_LENGTH) return `A view's id has at most ${MAX_ID_LENGTH} characters.`;
    if (visible && !this.#ids.has(view) && this.#ids.size >= this.#max) {
      return `At most ${this.#max} views can be visible.`;
    }
    this.#reported = true;
    this.#ids[visible ? 'add' : 'delete'](view);
    return null;
  }

  [Symbol.iterator]() {
    return this.#ids.values();
  }
}
