import { createHash } from 'node:crypto';
import type { Replay } from '../../../channels/replay.js';
import { UNWATCHED } from '../../../kit/match/move-log.js';

const NOT_MOVES = ['pause', 'resume', 'continue', UNWATCHED.type];

export const isMove = ({ type }: Replay['intents'][number]) => !NOT_MOVES.includes(type);

/** For a run that several players may honestly make. */
export const ownRunId = (runId: string, playerId: string) =>
  createHash('sha256').update(`${runId} ${playerId}`).digest('hex').slice(0, 24);

/**
 * The same for one seed and the same moves. A pause shifts the times of what follows, and makes a
 * view send its held controls again, so neither times nor repeats count; the score stands for them.
 */
export function runId({ game, options, intents, steps }: Replay, scoreKey: string, score: number) {
  const hash = createHash('sha256').update(JSON.stringify([game, scoreKey, options.seed, score]));
  const moves = intents.map((intent) => isMove(intent) && JSON.stringify(intent));
  let last: string | undefined;
  for (const [, place] of steps) {
    const move = place !== undefined && moves[place];
    if (move && move !== last) hash.update((last = move));
  }
  return hash.digest('hex').slice(0, 24);
}
