// Runs in a worker thread, or else in slices, since all of it takes as long as the replay is large.
import { gunzipSync, gzipSync } from 'node:zlib';
import * as v from 'valibot';
import { dayOfSeed } from '../../../channels/daily.js';
import { LeaderboardError, type LeaderboardErrorCode } from '../../../channels/leaderboard.js';
import type { Problem } from '../../../channels/protocol.js';
import type { Replay } from '../../../channels/replay.js';
import { PART_MS } from '../../../kit/match/match.js';
import {
  endOf,
  openReplay,
  passTime,
  playStep,
  startOf,
  type OpenReplay,
} from '../../../kit/match/playback.js';
import { ReplayError, tooLarge } from '../../../kit/match/read-replay.js';
import type { Config } from '../config.js';
import type { Work } from '../slices.js';
import { checkSolo, findBoard, notRanked, scoreKeyOf } from './boards.js';
import { printsOf } from './prints.js';
import { runId } from './run-id.js';
import { boardKey, type Run } from './store.js';

/** In a game with a clock, a replay may have this many steps, and one more for each `STEP_MS`. */
const SPARE_STEPS = 5000;
/** A frame of a 500 Hz screen. */
const STEP_MS = 2;

export interface Submission {
  readonly game: string;
  /** The request's body, not yet parsed. */
  readonly body: string;
  /** A replay is slow to pass between threads. */
  readonly wantsReplay: boolean;
}

export interface Verified {
  /** As it was typed. */
  readonly name: unknown;
  readonly run: Run;
  readonly result: object;
  readonly replay: Replay | null;
}

export type Judgement = Verified | { error: Problem<LeaderboardErrorCode> };

const bodySchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ name: v.optional(v.unknown()), replay: v.unknown() }),
);

/** So that what a replay costs to keep follows the time that was played. */
function checkPace({ steps }: Replay) {
  const ms = steps.reduce((sum, [wait]) => sum + wait, 0);
  if (ms && steps.length > SPARE_STEPS + ms / STEP_MS) {
    throw tooLarge(`${SPARE_STEPS} steps, and one more for each ${STEP_MS} ms of play`);
  }
}

/** `playThrough`, with a break after each step, and after each second of a long one. */
function* play(opened: OpenReplay) {
  const model = startOf(opened);
  for (const [index, [ms]] of opened.replay.steps.entries()) {
    let left = ms;
    for (; left > PART_MS && model.wakeInMs() !== null; left -= PART_MS) {
      passTime(model, PART_MS);
      yield;
    }
    passTime(model, left);
    playStep(model, opened.replay, index);
    yield;
  }
  return endOf(model);
}

function* verify({ games, boards }: Config, submission: Submission): Work<Verified> {
  const { game, body, wantsReplay } = submission;
  const parsed = v.safeParse(bodySchema, body);
  if (!parsed.success) {
    throw new LeaderboardError('bad-request', 'The body takes JSON: { "name", "replay" }.');
  }
  const opened = openReplay(parsed.output.replay, [...games.values()]);
  const { definition, replay: sent } = opened;
  if (sent.game !== game) throw notRanked(sent.game);
  checkSolo(definition, sent.options);
  checkPace(sent);
  // From here on, only the model's own recording counts: it has the options that were really played.
  const { replay, result } = yield* play(opened);
  checkSolo(definition, replay.options);
  const daily = dayOfSeed(replay.options.seed);
  const key = scoreKeyOf(definition, replay.options);
  const board = findBoard(boards, game, key, daily !== null);
  const { score } = result;
  if (!Number.isFinite(score)) throw notRanked(game);
  const run = {
    id: runId(replay, key, score),
    board: boardKey(game, board.id),
    score,
    daily,
    prints: yield* printsOf({ definition, replay }, daily !== null, sent.freshSeed),
    replay: gzipSync(JSON.stringify(replay)).toString('base64'),
  };
  return { name: parsed.output.name, run, result, replay: wantsReplay ? replay : null };
}

/** Plays a replay through, and gives what it has earned. */
export function* judge(config: Config, submission: Submission): Work<Judgement> {
  try {
    return yield* verify(config, submission);
  } catch (error) {
    if (!(error instanceof LeaderboardError || error instanceof ReplayError)) throw error;
    return { error: { code: error.code, message: error.message } };
  }
}

/** For a stored run. Null if the config no longer has its game, or the rules refuse it. */
export function* printStored({ games }: Config, zipped: Uint8Array) {
  try {
    const opened = openReplay(String(gunzipSync(zipped)), [...games.values()]);
    return yield* printsOf(opened, dayOfSeed(opened.replay.options.seed) !== null, true);
  } catch {
    return null;
  }
}
