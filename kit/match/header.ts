import * as v from 'valibot';
import { dailySeed, dayOfSeed, today } from '../../channels/daily.js';
import type { AnyGame, Seed } from '../../channels/protocol.js';
import type { Replay } from '../../channels/replay.js';
import { freshSeed } from '../rules/random.js';
import type { CompleteRules } from '../rules/rules.js';
import { versionOf } from '../rules/saves.js';
import { daySchema } from '../rules/schemas.js';
import { isReplayStep, MoveLog } from './move-log.js';

/** What a game began from. As in a replay, it comes before the moves. */
export interface Header extends Pick<Replay, 'options' | 'freshSeed'> {
  /** For a daily game, its day. */
  readonly day: string | null;
}

/** Those of a game whose save does not tell. */
export const UNKNOWN_OPTIONS = { seed: '' };

/** For a new game with these options. Without a seed, it takes the day's or a fresh one. */
export function newHeader(given: { readonly seed?: Seed | null }, daily: boolean): Header {
  const seed = String(given.seed ?? (daily ? dailySeed(today()) : freshSeed()));
  const named = Object.entries({ ...given, seed, daily: null }).filter(
    ([, value]) => value != null,
  );
  return {
    options: JSON.parse(JSON.stringify(Object.fromEntries(named))) as Header['options'],
    freshSeed: given.seed == null && !daily,
    day: daily ? dayOfSeed(seed) : null,
  };
}

/** Reads what was kept beside a save. A game is worth having back even if that is damaged. */
export function readHistory<G extends AnyGame>(history: unknown, rules: CompleteRules<G>) {
  const { replay, day } = (history ?? {}) as { replay?: Partial<Replay>; day?: unknown };
  const { game, options, freshSeed, intents, steps } = replay ?? {};
  const isUsable =
    game === rules.name &&
    replay!.rules === versionOf(rules.replay) &&
    typeof options?.seed === 'string' &&
    Array.isArray(intents) &&
    Array.isArray(steps) &&
    steps.every((step) => isReplayStep(step, intents));
  const header: Header = {
    options: isUsable ? options : UNKNOWN_OPTIONS,
    freshSeed: !isUsable || freshSeed === true,
    day: v.is(daySchema, day) ? day : null,
  };
  return { header, log: isUsable ? MoveLog.from({ intents, steps }) : new MoveLog(false) };
}
