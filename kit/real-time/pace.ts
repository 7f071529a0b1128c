import type { TimeMessage } from '../../channels/real-time.js';

const SAMPLES = 8;
/** Beyond the slow trips that were seen, so that nearly every input is in time. */
const MARGIN_MS = 20;
/** A smaller error is left alone, so that ticks keep step with the screen. */
const TOLERANCE_MS = 8;
/** A larger one is made up at once; one between, by running this much faster or slower. */
const LEAP_MS = 200;
const SLEW = 0.05;

/** The second highest, since one slow answer says little. */
const high = (values: number[]) => values.sort((a, b) => b - a)[values.length > 2 ? 1 : 0];

/** Keeps a client so far ahead of the server that its inputs arrive just before their tick. */
export class Pace {
  /** For each answer, the game's time at the server less this client's clock when it asked. */
  #offsets: number[] = [];
  #roundTrips: number[] = [];
  #offset: number | undefined;
  #run: number | undefined;

  /** That of the middle one of the last three answers. */
  get roundTripMs() {
    return high([...this.#roundTrips]) ?? 0;
  }

  heard({ at, ms, run }: TimeMessage) {
    this.#roundTrips = [...this.#roundTrips, performance.now() - at].slice(-3);
    if (run !== this.#run) this.#offsets = [];
    this.#run = run;
    if (ms !== null) this.#offsets = [...this.#offsets, ms - at].slice(-SAMPLES);
    this.#offset = high([...this.#offsets]);
  }

  /** The client's time, `elapsedMs` after it was `ms`. Undefined while the game waits. */
  steer(ms: number, elapsedMs: number) {
    if (this.#offset === undefined) return;
    ms += elapsedMs;
    const error = performance.now() + this.#offset + MARGIN_MS - ms;
    if (!(Math.abs(error) < LEAP_MS)) return performance.now() + this.#offset + MARGIN_MS;
    return Math.abs(error) < TOLERANCE_MS ? ms : ms + Math.sign(error) * elapsedMs * SLEW;
  }
}
