import { drawCards } from './drawing.js';
import { isBluff } from './house/wild-draw4.js';
import type { Round } from './round.js';
import { passOver } from './turns.js';

/** What a failed challenge adds to the four cards. */
export const FAILED_CHALLENGE_CARDS = 2;

export function challenge(round: Round): void {
  const seat = round.turn;
  const stack = round.stack!;
  const bluff = isBluff(stack.evidence!.hand, stack.evidence!.color);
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
  if (round.house.stacking === 'turns') return;
  round.stack = null;
  drawCards(round, seat, stack.total, 'challenge');
  passOver(round);
}
