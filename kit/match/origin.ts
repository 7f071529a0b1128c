// Where a game comes from: its seed, its day if it is a daily one, and the start of its recording.
import * as v from 'valibot';
import { dailySeed, today } from '../../channels/daily.js';
import type { GameName, Seed } from '../../channels/protocol.js';
import { createRandom, freshSeed } from '../rules/random.js';
import { readReplay } from './read-replay.js';
import { Recording } from './recording.js';
import type { ReplayRules } from '../rules/rules.js';
import type { Run } from './session.js';

/** A longer recording is not stored with its game, so that it cannot crowd the game out. */
const MAX_STORED_STEPS = 100_000;

type Origin = Omit<Run<unknown>, 'state'>;

interface Replayable {
  readonly name: GameName;
  readonly replay?: Pick<ReplayRules<unknown, object, unknown>, 'isSecret' | 'migrations'>;
}

const versionOf = ({ replay }: Replayable) => (replay?.migrations?.length ?? 0) + 1;

/** For a new game with these options. Without a seed, it takes the day's or a fresh one. */
export function newOrigin(rules: Replayable, given: { seed?: Seed | null }, daily: boolean) {
  const day = daily && given.seed == null ? today() : null;
  const seed = String(given.seed ?? (day ? dailySeed(day) : freshSeed()));
  const named = Object.entries({ ...given, seed, daily: null }).filter(
    ([, value]) => value != null,
  );
  const recording = rules.replay?.isSecret?.(given)
    ? null
    : new Recording({
        game: rules.name,
        rules: versionOf(rules),
        options: JSON.parse(JSON.stringify(Object.fromEntries(named))) as { seed: string },
        freshSeed: given.seed == null && !day,
      });
  return { random: createRandom(seed), origin: { recording, day } satisfies Origin };
}

/** As plain JSON, to be stored beside the game's save. */
export const writeOrigin = ({ recording, day }: Origin) => ({
  replay: recording && recording.length <= MAX_STORED_STEPS ? recording.toReplay() : null,
  day,
});

/** Never throws: a game is worth having back even without its recording. */
export function readOrigin(rules: Replayable, value: unknown): Origin {
  const stored = (value ?? {}) as { replay?: unknown; day?: unknown };
  const day = v.is(v.pipe(v.string(), v.isoDate()), stored.day) ? stored.day : null;
  try {
    const replay = readReplay(stored.replay);
    const isCurrent = replay.game === rules.name && replay.rules === versionOf(rules);
    return { recording: isCurrent ? Recording.from(replay) : null, day };
  } catch {
    return { recording: null, day };
  }
}
