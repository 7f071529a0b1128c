import type { DebrisState } from '../../channels/debris.js';
import type { Status } from '../../kit/elements.js';
import type { Wording } from './wording.js';

/** The last and best scores from before the game that is shown. */
export interface PastScores {
  readonly last: number | null;
  readonly best: number | null;
}

/**
 * Null where the player's scores are not known: in a replay, in a room, and in a race that stores nothing.
 * `atEnd` is the status as the game ended, before its own score became the last.
 */
export function pastScores(
  { race }: DebrisState,
  status: Status | null,
  atEnd?: Status | null,
): PastScores | null {
  if (!status || status.watching || status.looks || (race && !status.saving)) return null;
  const { last = null, best = null } = atEnd ?? status;
  // A hand-written model has no `toBeat`, and its best does not count a game in progress.
  return { last, best: status.toBeat === undefined ? best : status.toBeat };
}

/** The words for the highest past score that this one beats. With none, any points are a best. */
export function verdictOn(score: number, scores: PastScores | null, text: Wording['text']) {
  if (!scores) return;
  if (score > (scores.best ?? 0)) return text.bestBeaten;
  return scores.last !== null && score > scores.last ? text.lastBeaten : undefined;
}
