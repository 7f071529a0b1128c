import { isPromise } from '../storage/maybe-async.js';

/** Runs tasks one at a time, in order: at once if none is running. A task must not fail. */
export class TaskQueue {
  readonly #tasks: (() => unknown)[] = [];
  #next = 0;
  #running = false;

  /** The number of tasks that have not begun. */
  get length() {
    return this.#tasks.length - this.#next;
  }

  add(task: () => unknown) {
    this.#tasks.push(task);
    if (!this.#running) this.#run();
  }

  #run() {
    this.#running = true;
    while (this.length) {
      const task = this.#tasks[this.#next++]!;
      // Trimmed in halves, since `shift` on a long array costs as much as the array is long.
      if (this.#next * 2 >= this.#tasks.length) {
        this.#tasks.splice(0, this.#next);
        this.#next = 0;
      }
      const result = task();
      if (isPromise(result)) return void result.then(() => this.#run());
    }
    this.#running = false;
  }
}
