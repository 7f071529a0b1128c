const STEP_MS = 250;

interface Beating {
  beat(): void;
}

/**
 * Gives each of many a beat once in a period. They take turns in groups, so that thousands of
 * sockets neither have a timer each, nor are all pinged in one burst.
 */
export class Pulse {
  /** The next to beat is first. */
  readonly #groups: Set<Beating>[];
  #timer: NodeJS.Timeout | undefined;

  constructor(periodMs: number) {
    this.#groups = Array.from({ length: periodMs / STEP_MS }, () => new Set());
  }

  add(member: Beating) {
    this.#groups.at(-1)!.add(member);
    this.#timer ??= setInterval(() => this.#step(), STEP_MS);
  }

  delete(member: Beating) {
    for (const group of this.#groups) group.delete(member);
    if (this.#groups.some(({ size }) => size)) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #step() {
    const group = this.#groups.shift()!;
    this.#groups.push(group);
    for (const member of group) member.beat();
  }
}
