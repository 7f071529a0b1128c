import type { Presence } from './protocol.js';

/** The kit's own ids have about 20 characters, and a page rarely shows a game in ten views. */
const MAX_ID_LENGTH = 200;
const MAX_VIEWS = 1000;

/** Why a report cannot be added to these visible views; null if it can. */
export function presenceProblem(
  { view, visible }: Presence,
  views: { size: number; has(view: string): boolean },
) {
  if (view.length > MAX_ID_LENGTH) return `A view's id has at most ${MAX_ID_LENGTH} characters.`;
  const isOneMore = visible && !views.has(view);
  return isOneMore && views.size >= MAX_VIEWS ? `At most ${MAX_VIEWS} views can be visible.` : null;
}

/** The views that can be seen. A game runs while there is one, or while none has reported. */
export class VisibleViews {
  readonly #ids = new Set<string>();
  #reported = false;

  get reported() {
    return this.#reported;
  }

  get watched() {
    return !this.#reported || this.#ids.size > 0;
  }

  /** Takes in the detail of a `G-presence`. Gives the reason if it is over a limit. */
  update(presence: Presence | null | undefined): string | null {
    if (typeof presence?.view !== 'string') return null;
    const problem = presenceProblem(presence, this.#ids);
    if (problem) return problem;
    this.#reported = true;
    this.#ids[presence.visible ? 'add' : 'delete'](presence.view);
    return null;
  }

  [Symbol.iterator]() {
    return this.#ids.values();
  }

  static from(ids: Iterable<string> | undefined) {
    const views = new VisibleViews();
    views.#reported = !!ids;
    for (const id of ids ?? []) views.#ids.add(id);
    return views;
  }
}
