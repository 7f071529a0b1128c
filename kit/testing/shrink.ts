import { Position } from './position.js';
import type { Finding, Step } from './problem.js';

/** The most steps that are played again for one problem. Each attempt counts as some more. */
const BUDGET = { steps: 30_000, perAttempt: 30 };
/** Turns come in rounds, so runs of these lengths are tried at every place. */
const SHORT_RUNS = [4, 3, 2, 1];

/** A shorter way to the same fault, by delta debugging, and how the fault shows there. */
export function shrink(
  { definition, options, steps: found }: Position,
  first: Finding,
  look: (position: Position) => Finding | undefined,
  isLate: () => boolean,
) {
  let best = { steps: [...found], finding: first };
  let spent = 0;
  const canGoOn = () => spent < BUDGET.steps && !isLate();

  function attempt(steps: readonly Step[]) {
    spent += steps.length + BUDGET.perAttempt;
    const position = Position.after(definition, options, steps);
    const finding = look(position);
    if (finding?.fault !== first.fault) return false;
    best = { steps: position.steps, finding };
    return true;
  }

  for (let length = 0; length < best.steps.length && canGoOn(); length += 1 + (length >> 2)) {
    attempt(best.steps.slice(0, length));
  }
  for (let before = Infinity; best.steps.length < before;) {
    before = best.steps.length;
    const halves = [1, 2, 3, 4, 5].map((times) => before >> times).filter((length) => length > 4);
    for (const length of [...halves, ...SHORT_RUNS]) {
      const stride = length > 4 ? length : 1;
      for (let start = best.steps.length - length; start >= 0 && canGoOn(); start -= stride) {
        if (start + length <= best.steps.length) attempt(best.steps.toSpliced(start, length));
      }
    }
  }
  return best;
}
