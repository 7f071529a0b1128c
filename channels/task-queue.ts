/** Runs tasks one at a time, in order: at once if none is running. A task must not fail. */
export class TaskQueue {
  readonly #tasks: (() => void)[] = [];
  #next = 0;
  #isRunning = false;
  #isHeld = false;

  /** The number of tasks that have not begun. */
  get length() {
    return this.#tasks.length - this.#next;
  }

  add(task: () => void) {
    this.#tasks.push(task);
    this.#run();
  }

  /** No further task begins until the result is called. */
  hold() {
    this.#isHeld = true;
    return () => {
      this.#isHeld = false;
      this.#run();
    };
  }

  #run() {
    if (this.#isRunning) return;
    this.#isRunning = true;
    while (this.length && !this.#isHeld) this.#tasks[this.#next++]!();
    // All at once, since `shift` on a long array costs as much as the array is long.
    this.#tasks.splice(0, this.#next);
    this.#next = 0;
    this.#isRunning = false;
  }
}
