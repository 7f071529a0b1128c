// In kB after `gzip -9`. A ceiling is never raised to meet a result.

/** For each standalone file. */
export const CEILINGS_KB = {
  simon: 40,
  debris: 60,
  uno: 80,
  arcade: 115,
  replay: 65,
  online: 95,
  leaderboard: 30,
  'simon-party': 40,
  'debris-team': 40,
};

/** For all that a page fetches through the loader: see `test/support/page-weights.mjs`. */
export const PAGE_CEILINGS = {
  simon: { what: "Simon's first screen", kb: 36.9 },
  debris: { what: 'Debris with its leaderboard', kb: 80 },
  room: { what: "An Uno room's first screen", kb: 90 },
  match: { what: 'An Uno room by the end of a match', kb: 175 },
};
