import type { BotTurn } from '../../../channels/bots.js';
import type { State } from '../../../channels/protocol.js';
import type { Config } from '../config.js';

/** A hard bot that has waited this long for a thread plays as `normal`, so that the queue drains. */
const PATIENCE_MS = 1500;

export interface BotTask extends Pick<BotTurn, 'seat' | 'name' | 'level' | 'seed'> {
  readonly game: string;
  readonly view: State;
  /** By `Date.now()`, which threads share. */
  readonly askedAt: number;
}

/** Runs in a worker thread. Undefined if the game has no bot for this seat. */
export function answerBot({ games }: Config, { game, level, view, askedAt, ...seat }: BotTask) {
  const isLate = level === 'hard' && Date.now() - askedAt > PATIENCE_MS;
  return (games.get(game)!.bots?.(isLate ? 'normal' : level, seat) || undefined)?.(view);
}
