const MOST_LINES = 100;

/** States that follow each other sooner than this are a run. */
const RUN_GAP_MS = 250;

/** What has passed on a channel. Recording costs little, since Space Debris does it every frame. */
export class Traffic {
  /** Oldest first: `{ topic, name, ms, detail, times, before }`, `before` being an earlier state. */
  lines = [];
  /** How many events of each topic there have been. */
  counts = {};
  /** Topics that are counted, and get no line. */
  ignored = new Set();

  #startedAt = performance.now();
  #lastStates = new Map();

  record(topic, { type: name, detail }) {
    this.counts[topic] = (this.counts[topic] ?? 0) + 1;
    const ms = performance.now() - this.#startedAt;
    const line = { topic, name, ms, detail, times: 1 };
    if (topic === 'state') {
      line.before = this.#lastStates.get(detail.seat);
      this.#lastStates.set(detail.seat, detail);
    }
    if (this.ignored.has(topic)) return;

    const last = this.lines.at(-1);
    if (last && isRun(last, line)) Object.assign(last, { ms, detail, times: last.times + 1 });
    else if (this.lines.push(line) > MOST_LINES) this.lines.shift();
  }

  clear() {
    this.lines = [];
    this.counts = {};
  }

  /** For another channel. */
  restart() {
    this.clear();
    this.#lastStates.clear();
    this.#startedAt = performance.now();
  }
}

const isRun = (last, next) =>
  last.topic === 'state' &&
  next.topic === 'state' &&
  last.detail.seat === next.detail.seat &&
  last.detail.phase === next.detail.phase &&
  next.ms - last.ms < RUN_GAP_MS;
