import type { Status } from '../../kit/elements.js';
import type { Wording } from './wording.js';

/** The last and best scores from before the game that is shown. */
export interface PastScores {
  readonly last: number | null;
  readonly best: number | null;
}

/** `atEnd` is the status as the game ended, before its own score became the last. */
export function pastScores(status: Status | null, atEnd?: Status | null): PastScores {
  const { last = null, best = null } = atEnd ?? status ?? {};
  // A hand-written model has no `toBeat`, and its best does not count a game in progress.
  return { last, best: status?.toBeat === undefined ? best : status.toBeat };
}

/** The words for the highest past score that this one beats. With none, any points are a best. */
export function verdictOn(score: number, { last, best }: PastScores, text: Wording['text']) {
  if (score > (best ?? 0)) return text.bestBeaten;
  return last !== null && score > last ? text.lastBeaten : undefined;
}
