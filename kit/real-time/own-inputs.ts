import { TICK_MS, WINDOW_TICKS, type Input } from './ticks.js';

/** A seat has one input a tick, so each that waits puts the later ones off. */
const MOST_WAITING = 10;

const typeOf = (intent: unknown) => (intent as { type: string }).type;

/** A seat's inputs, from the view until the server has confirmed them. */
export class OwnInputs {
  /** Sent and predicted, in order. */
  unconfirmed: Input[] = [];
  #waiting: { readonly intent: unknown; readonly at: number }[] = [];
  /** By type, the last that was sent. */
  readonly #latest = new Map<string, unknown>();

  /** `dropped` hears of an input that had to make way for a later one of its type. */
  constructor(private readonly dropped: (intent: unknown) => void) {}

  get isWaiting() {
    return this.#waiting.length > 0;
  }

  add(intent: unknown) {
    this.#waiting.push({ intent, at: performance.now() });
    this.#thin(() => this.#waiting.length > MOST_WAITING);
  }

  /** The input to send at this tick, if one waits. After a stall, old ones do not come in a burst. */
  take(tick: number) {
    this.#thin((at) => performance.now() - at > WINDOW_TICKS * TICK_MS);
    const { intent } = this.#waiting.shift() ?? {};
    if (!intent) return;
    this.#latest.set(typeOf(intent), intent);
    this.unconfirmed.push({ tick, intent });
    return this.unconfirmed.at(-1);
  }

  /**
   * After a snapshot, which has the `latest` that the server knows of. Lost inputs stay lost, but
   * for the last of each type: without it, a key that has been let go would stay down.
   */
  restart(latest: readonly string[]) {
    const lost = [...this.#latest.values()].filter(
      (intent) => !latest.includes(JSON.stringify(intent)),
    );
    this.#waiting.unshift(...lost.map((intent) => ({ intent, at: -Infinity })));
    this.unconfirmed = [];
  }

  /** Drops, the oldest first, those that are `surplus` and are not the last of their type. */
  #thin(isSurplus: (at: number) => boolean) {
    for (const entry of this.#waiting) {
      const last = this.#waiting.findLast(({ intent }) => typeOf(intent) === typeOf(entry.intent));
      if (entry === last || !isSurplus(entry.at)) continue;
      this.#waiting = this.#waiting.filter((other) => other !== entry);
      this.dropped(entry.intent);
    }
  }
}
