import { Refusal } from '../refusal.js';

/**
 * The replays that wait to be checked. An address has one checked at a time, so that it can hold
 * only one thread, and when it has filled the queue there is still a place for every other address.
 */
export class ReplayQueue {
  readonly #places: number;
  /** By address, the end of its last task. */
  readonly #last = new Map<string, Promise<unknown>>();
  #waiting = 0;

  constructor(places: number) {
    this.#places = places;
  }

  async run<Result>(address: string, task: () => Promise<Result>): Promise<Result> {
    const before = this.#last.get(address);
    if (this.#waiting >= (before ? this.#places : 2 * this.#places)) {
      throw new Refusal('unavailable', `${this.#waiting} replays are waiting already.`, 503);
    }
    const result = before ? before.then(task, task) : task();
    this.#last.set(address, result);
    this.#waiting++;
    try {
      return await result;
    } finally {
      this.#waiting--;
      if (this.#last.get(address) === result) this.#last.delete(address);
    }
  }
}
