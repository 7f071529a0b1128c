import { now } from './match.js';

/**
 * Wakes a room. Nearly every move puts that time off, so the timeout is left to run, and is set
 * again when it turns out to be early.
 */
export class RoomTimer {
  #dueAt = Infinity;
  #firesAt = Infinity;
  #timeout: NodeJS.Timeout | undefined;

  constructor(private readonly wake: () => void) {}

  /** Infinity is never. */
  set(dueAt: number) {
    this.#dueAt = dueAt;
    if (dueAt >= this.#firesAt) return;
    this.stop();
    this.#firesAt = dueAt;
    this.#timeout = setTimeout(() => this.#fire(), Math.max(0, dueAt - now()));
  }

  stop() {
    clearTimeout(this.#timeout);
    this.#firesAt = Infinity;
  }

  #fire() {
    this.#firesAt = Infinity;
    if (this.#dueAt <= now()) this.wake();
    else this.set(this.#dueAt);
  }
}
