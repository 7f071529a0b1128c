import type { Model } from '../../channels/model.js';

/** A model that wakes this soon is animated, and keeps step with the screen. */
export const FRAME_MS = 17;
/** The most lateness that is made up for. After a longer stall the game does not leap ahead. */
const CATCH_UP_MS = 70;

export type Timed = Pick<Model, 'advance' | 'wakeInMs'>;

/** Turns real time into a model's time. It sets no timer: its host calls `tick` when `run` says. */
export class Clock {
  readonly #model: Timed;
  /** The real time that the model has reached; null while the clock stands. */
  #reached: number | null = null;
  /** Whether an intent has come since the last frame, and should show in the next. */
  #intentWaits = false;

  constructor(model: Timed) {
    this.#model = model;
  }

  /** Starts or stops the clock. Gives how soon to call `tick`, or null for never. */
  run(running: boolean) {
    if (!running || this.#model.wakeInMs() === null) return (this.#reached = null);
    this.#reached ??= performance.now();
    return Math.max(0, this.#stepMs - this.#owedMs);
  }

  get isAnimated() {
    return this.#reached !== null && this.#stepMs <= FRAME_MS;
  }

  tick() {
    if (this.#reached === null) return;
    // A frame may come just short of a tick. An intent then borrows the rest from the next one.
    const ms = Math.max(this.#owedMs, this.#intentWaits ? this.#stepMs : 0);
    this.#intentWaits = false;
    this.#reached += ms;
    this.#model.advance(Math.min(ms, this.#stepMs + CATCH_UP_MS));
  }

  /** Before an intent: passes the time up to now, short of anything that the player has not seen. */
  catchUp() {
    if (this.#reached === null) return;
    this.#intentWaits = this.isAnimated && performance.now() + 1 >= this.#reached;
    const ms = Math.max(0, Math.min(this.#owedMs, this.#stepMs - 1));
    this.#reached += ms;
    this.#model.advance(ms);
  }

  get #stepMs() {
    return Math.ceil(this.#model.wakeInMs() ?? 0);
  }

  get #owedMs() {
    return Math.max(0, Math.round(performance.now() - this.#reached!));
  }
}
