// Fingerprints that tell a copy of a run, however it has been padded with pauses or taps.
// They are stored, so they cannot change without a migration.
import { createHash } from 'node:crypto';
import { playStep, startOf, type OpenReplay } from '../../../kit/match/playback.js';
import type { Work } from '../slices.js';
import { isMove } from './run-id.js';

/** A copy must share a run's beginning to get its ending, so no more of it is looked at. */
const MOST_CHANGES = 64;
/** Two people who leave the controls alone play alike, but not after this many moves… */
const TELLING_MOVES = 10;
/** …once the shots that were in flight have landed too. */
const TELLING_CHANGES = 6;

export interface Prints {
  /** A stored run that has claimed one of these is the original. */
  readonly sought: readonly string[];
  /** Those that no honest run by someone else would have. */
  readonly claimed: readonly string[];
}

const hash = (...parts: unknown[]) =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 24);

/** The first changes of the score: for each, a print of all so far and of when they came. */
function* scoreChanges(opened: OpenReplay, start: string) {
  const { steps, intents } = opened.replay;
  const model = startOf(opened);
  const changes: { print: string; moves: number }[] = [];
  // Counted only while the clock runs: the moves of a game that waits for them may be forced.
  let moves = 0;
  let [ticks, score] = [0, 0];
  for (const [index, [ms, place]] of steps.entries()) {
    let left = ms;
    for (let due; left > 0 && (due = model.wakeInMs()) !== null;) {
      const part = Math.min(left, Math.max(1, due));
      model.advance(part);
      left -= part;
      yield;
      if (model.result()) return { changes, isRealTime: true };
      if (part >= due) ticks++;
      const now = model.rules.score?.(model.match().state) ?? score;
      if (now === score) continue;
      score = now;
      changes.push({ print: hash(changes.at(-1)?.print ?? start, ticks, score), moves });
      if (changes.length === MOST_CHANGES) return { changes, isRealTime: moves > 0 };
    }
    if (place !== undefined && isMove(intents[place]!) && model.wakeInMs() !== null) moves++;
    playStep(model, opened.replay, index);
    yield;
  }
  return { changes, isRealTime: moves > 0 };
}

/** So that nobody can claim a seed that a page gives to everyone. */
const DRAWN_SEED = /^\d+,\d+,\d+,\d+$/;

/** `freshSeed` is the sender's word that nobody else was given this seed. */
export function* printsOf(opened: OpenReplay, isDaily: boolean, freshSeed: boolean): Work<Prints> {
  const { game, options } = opened.replay;
  const seed = hash(game, options.seed);
  const { changes, isRealTime } = yield* scoreChanges(opened, seed);
  const sought = [seed, ...changes.map(({ print }) => print)];
  // A game that waits for its moves is no test for someone who has watched that seed.
  if (!isRealTime)
    return { sought, claimed: freshSeed && DRAWN_SEED.test(options.seed) ? [seed] : [] };
  const telling = changes.filter(({ moves }) => moves >= TELLING_MOVES)[TELLING_CHANGES];
  // Among all who play a daily game, some do make the same few moves.
  const last = isDaily || changes.length < 3 ? undefined : changes.at(-1);
  const claimed = telling ?? last;
  return { sought, claimed: claimed ? [claimed.print] : [] };
}
