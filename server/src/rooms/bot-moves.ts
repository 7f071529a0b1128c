import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BotTurn } from '../../../channels/bots.js';
import { isMoveOf } from '../../../channels/moves.js';
import type { Intent } from '../../../channels/protocol.js';
import type { Services } from '../services.js';
import { now, type Match } from './match.js';

/** For a bot's thinking, and its wait for a thread. */
const TIMEOUT_MS = 10_000;

/** Makes a move. False if the game refused it. */
type Play = (move: Intent) => Promise<boolean>;

/**
 * Asks bots in order, in a worker, until one has made a move. Where a bot fails, or the game has
 * none, a legal move is picked at random. It stops as soon as `signal` is aborted.
 */
export async function makeBotMove(
  { workers, log, config }: Services,
  { model, hooks, movedAt }: Match,
  turns: readonly BotTurn[],
  play: Play,
  signal: AbortSignal,
) {
  const { game } = model;
  // Read now: by the time a bot has answered, the model may be ahead of what is stored.
  const questions = turns.map((turn) => ({
    ...turn,
    view: model.view(turn.seat),
    legal: turn.optional ? [] : hooks.online.legal(turn.seat),
  }));

  for (const { seat, level, seed, delayMs, view, legal } of questions) {
    const moves = legal.length ? [legal[randomInt(legal.length)]!] : [];
    try {
      const task = { game, level, seed, view };
      const answer =
        config.games.get(game)!.bots && (await workers.run('botMove', task, TIMEOUT_MS));
      if (answer && isMoveOf(answer, seat, hooks.moves)) moves.unshift(answer);
    } catch (err) {
      log.error({ err, game, level }, 'a bot failed');
    }
    if (moves.length) await sleep(Math.max(0, movedAt + delayMs - now()));
    for (const move of moves) if (signal.aborted || (await play(move))) return;
    if (signal.aborted) return;
  }
}
