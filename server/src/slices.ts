import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 5;

/** Long work, which yields wherever it can be interrupted. */
export type Work<T> = Generator<void, T>;

/** Does work on a thread that has other things to do, until the signal calls it off. */
export async function inSlices<T>(work: Work<T>, signal: AbortSignal) {
  for (let until = 0; ;) {
    if (performance.now() > until) {
      await nextTurn(undefined, { signal });
      until = performance.now() + SLICE_MS;
    }
    const step = work.next();
    if (step.done) return step.value;
  }
}

export function atOnce<T>(work: Work<T>) {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
