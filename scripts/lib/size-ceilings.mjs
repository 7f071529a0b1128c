/**
 * In kB after `gzip -9`, for each standalone file. They catch an accident, such as a library
 * bundled twice. A feature may raise them.
 */
export const CEILINGS_KB = {
  simon: 40,
  debris: 60,
  uno: 80,
  arcade: 115,
  replay: 65,
  online: 95,
  leaderboard: 30,
};
