// Runs in a worker thread, since all of it takes as long as the replay is large.
import { gzipSync } from 'node:zlib';
import * as v from 'valibot';
import { dayOfSeed } from '../../../channels/daily.js';
import { LeaderboardError, type LeaderboardErrorCode } from '../../../channels/leaderboard.js';
import type { Problem } from '../../../channels/protocol.js';
import { openReplay, playThrough } from '../../../kit/match/playback.js';
import { ReplayError } from '../../../kit/match/read-replay.js';
import type { Config } from '../config.js';
import { parsePlayerName } from '../names.js';
import { Refusal } from '../refusal.js';
import { findBoard, notRanked, scoreKeyOf } from './boards.js';
import { runId } from './run-id.js';
import type { NewEntry } from './store.js';

export interface Submission {
  readonly game: string;
  /** The request's body, not yet parsed. */
  readonly body: string;
  /** When it arrived. */
  readonly at: number;
}

export type Judgement = { entry: NewEntry } | { error: Problem<LeaderboardErrorCode> };

const bodySchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ name: v.optional(v.unknown()), replay: v.unknown() }),
);

function toEntry({ games, boards }: Config, { game, body, at }: Submission): NewEntry {
  const parsed = v.safeParse(bodySchema, body);
  if (!parsed.success) {
    throw new LeaderboardError('bad-request', 'The body takes JSON: { "name", "replay" }.');
  }
  const name = parsePlayerName(parsed.output.name);
  const opened = openReplay(parsed.output.replay, [...games.values()]);
  if (opened.replay.game !== game) throw notRanked(opened.replay.game);
  // From here on, only the model's own recording counts: it has the options that were really played.
  const { replay, result } = playThrough(opened);
  const day = dayOfSeed(replay.options.seed);
  const key = scoreKeyOf(opened.definition, replay.options);
  const board = findBoard(boards, game, key, day !== null);
  const { score } = result;
  if (!Number.isFinite(score)) throw notRanked(game);
  return {
    id: runId(replay, key, score),
    game,
    board: board.id,
    name,
    score,
    at,
    onlyOn: day,
    replay: gzipSync(JSON.stringify(replay)).toString('base64'),
  };
}

/** Plays a replay through, and makes the entry that it has earned. */
export function judge(config: Config, submission: Submission): Judgement {
  try {
    return { entry: toEntry(config, submission) };
  } catch (error) {
    const isRefusal =
      error instanceof LeaderboardError || error instanceof ReplayError || error instanceof Refusal;
    if (!isRefusal) throw error;
    return { error: { code: error.code as LeaderboardErrorCode, message: error.message } };
  }
}
