import type { Input } from './ticks.js';

/** A press and its release. More would only be old by the time that they count. */
const MOST_WAITING_OF_A_TYPE = 2;

const typeOf = (intent: unknown) => (intent as { type: string }).type;

/** A seat's inputs, from the view until the server has confirmed them. */
export class OwnInputs {
  /** Sent and predicted, in order. */
  unconfirmed: Input[] = [];
  /** A seat has one input a tick. */
  #waiting: unknown[] = [];
  /** By type, the last that was sent. */
  readonly #latest = new Map<string, unknown>();

  get isWaiting() {
    return this.#waiting.length > 0;
  }

  add(intent: unknown) {
    const alike = this.#waiting.filter((other) => typeOf(other) === typeOf(intent));
    if (alike.length >= MOST_WAITING_OF_A_TYPE) {
      this.#waiting.splice(this.#waiting.indexOf(alike[0]), 1);
    }
    this.#waiting.push(intent);
  }

  /** The input to send at this tick, if one waits. */
  take(tick: number) {
    const intent = this.#waiting.shift();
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
      (intent) =>
        !latest.includes(JSON.stringify(intent)) &&
        !this.#waiting.some((other) => typeOf(other) === typeOf(intent)),
    );
    this.#waiting.unshift(...lost);
    this.unconfirmed = [];
  }
}
