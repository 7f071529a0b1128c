// A daily game turns at each player's own midnight, so its day lasts 50 hours in all.
import { REPLAY_LIMITS } from '../../../channels/replay.js';

const HOUR_MS = 60 * 60 * 1000;

/** It is first in UTC+14. */
const startOf = (day: string) => Date.parse(day) - 14 * HOUR_MS;

/** It is last in UTC−12. */
const endOf = (day: string) => Date.parse(day) + (24 + 12) * HOUR_MS;

export const isOverEverywhere = (day: string, at: number) => at >= endOf(day);

/** A run belongs to the day on which it began, so the longest may end well after midnight. */
export const takesRuns = (day: string, at: number) =>
  at >= startOf(day) && at < endOf(day) + REPLAY_LIMITS.hours * HOUR_MS;
