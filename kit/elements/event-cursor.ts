import type { Numbered } from '../../channels/protocol.js';

/** Picks out of each state the events that are new, so that a view shows each thing once. */
export class EventCursor {
  #seen = Infinity;

  /** The next state is a first one, whose events happened before this view was there. */
  reset() {
    this.#seen = Infinity;
  }

  take<T extends Numbered>(events: readonly T[] = []): T[] {
    const fresh = events.filter(({ id }) => id > this.#seen);
    // Not the highest id so far: a loaded game counts on from its own.
    this.#seen = events.at(-1)?.id ?? 0;
    return fresh;
  }
}
