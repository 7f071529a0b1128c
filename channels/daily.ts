// A day is a date, written as 2026-12-31.
const MINUTE_MS = 60 * 1000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** By the player's own calendar. */
export function today() {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 10);
}

export const msToMidnight = () => new Date().setHours(24, 0, 0, 0) - Date.now();

export const daysBetween = (earlier: string, later: string) =>
  (Date.parse(later) - Date.parse(earlier)) / DAY_MS;

/** The seed that everyone plays on that day. */
export const dailySeed = (day: string) => `daily-${day}`;

/** The day that a seed belongs to; null if it is no daily seed. */
export const dayOfSeed = (seed: string) => /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1] ?? null;
