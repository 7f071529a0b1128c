// A day is a date in UTC, written as 2026-12-31.
const DAY_MS = 24 * 60 * 60 * 1000;

export const today = () => new Date().toISOString().slice(0, 10);

export const daysBetween = (earlier: string, later: string) =>
  (Date.parse(later) - Date.parse(earlier)) / DAY_MS;

/** The seed that everyone plays on that day. */
export const dailySeed = (day: string) => `daily-${day}`;

/** The day that a seed belongs to; null if it is no daily seed. */
export const dayOfSeed = (seed: string) => /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1] ?? null;
