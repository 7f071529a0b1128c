import { dailySeed, dayOfSeed, today } from '../../channels/daily.js';
import type { Seed } from '../../channels/protocol.js';
import type { Replay } from '../../channels/replay.js';
import { freshSeed } from '../rules/random.js';

/** Where a game comes from. */
export interface Origin {
  /** Those that make this very game, as plain JSON. */
  readonly options: Replay['options'];
  /** Whether the seed was drawn for this game alone. */
  readonly freshSeed: boolean;
  /** For a daily game, its day. */
  readonly day: string | null;
}

/** That of a game whose save does not tell. */
export const UNKNOWN_ORIGIN: Origin = { options: { seed: '' }, freshSeed: true, day: null };

/** For a new game with these options. Without a seed, it takes the day's or a fresh one. */
export function newOrigin(given: { readonly seed?: Seed | null }, daily: boolean): Origin {
  const seed = String(given.seed ?? (daily ? dailySeed(today()) : freshSeed()));
  const named = Object.entries({ ...given, seed, daily: null }).filter(
    ([, value]) => value != null,
  );
  return {
    options: JSON.parse(JSON.stringify(Object.fromEntries(named))) as Origin['options'],
    freshSeed: given.seed == null && !daily,
    day: daily ? dayOfSeed(seed) : null,
  };
}
