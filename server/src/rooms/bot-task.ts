import type { BotTurn } from '../../../channels/bots.js';
import type { State } from '../../../channels/protocol.js';
import { think } from '../../../kit/bots/suggest.js';
import { NO_HISTORY } from '../../../kit/match/match.js';
import type { Config } from '../config.js';

/** A hard bot that has waited this long for a thread plays as `normal`, so that the queue drains. */
const PATIENCE_MS = 1500;

export type BotTask = Pick<BotTurn, 'seat' | 'name' | 'level' | 'seed'> & {
  readonly game: string;
  /** By `Date.now()`, which threads share. */
  readonly askedAt: number;
} & ({ readonly view: State } | { readonly save: object });

/**
 * Runs in a worker thread. A game's own bot gets a view, and the kit's a save. Undefined if the
 * game has no bot for this seat.
 */
export function* answerBot({ games }: Config, task: BotTask) {
  const { seat, name, seed } = task;
  const game = games.get(task.game)!;
  const isLate = task.level === 'hard' && Date.now() - task.askedAt > PATIENCE_MS;
  const level = isLate ? 'normal' : task.level;
  if ('save' in task)
    return yield* think(game.restore(task.save, NO_HISTORY), seat, { level, seed });
  return (game.bots?.(level, { seat, name, seed }) || undefined)?.(task.view);
}
