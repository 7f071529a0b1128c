import { drawCards } from './drawing.js';
import type { Evidence, Round } from './round.js';
import { passOver } from './turns.js';

/** What a failed challenge adds to the four cards. */
export const FAILED_CHALLENGE_CARDS = 2;

export const isBluff = ({ hand, color }: Evidence) => hand.some((card) => card.color === color);

export function challenge(round: Round): void {
  const seat = round.turn;
  const stack = round.stack!;
  const bluff = isBluff(stack.evidence!);
  round.shown[seat] = stack.evidence;
  round.exposed = stack.evidence = null;
  round.history.push({ type: 'challenge', seat, target: stack.from, bluff });

  if (bluff) {
    round.stack = null;
    drawCards(round, stack.from, stack.total, 'bluff');
    return;
  }
  stack.total += FAILED_CHALLENGE_CARDS;
  // In House 3 the challenger still chooses between adding and accepting.
  if (round.rules.stacks) return;
  round.stack = null;
  drawCards(round, seat, stack.total, 'challenge');
  passOver(round);
}
