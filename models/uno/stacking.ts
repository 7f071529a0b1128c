import type { Card } from './cards.js';
import { drawCards } from './drawing.js';
import { nextSeat, type Evidence, type Round } from './round.js';
import { advance, missTurns, passOver } from './turns.js';

/** Whether the next player has to answer this card: a Wild Draw Four, or a card of a stack. */
export const needsAnswer = ({ rules }: Round, card: Card) =>
  rules.stacks ? card.penalty > 0 || card.face === 'skip' : card.penalty === 4 && !rules.chains;

/** Starts a stack with the card just played, or adds to one, and sends it on. */
export function sendStack(round: Round, card: Card, evidence: Evidence | null): void {
  const from = round.turn;
  const size = (round.stack?.size ?? 0) + 1;
  const total = (round.stack?.total ?? 0) + card.penalty;
  round.stack = { from, size, total, evidence: size === 1 ? evidence : null };
  advance(round);
  if (round.turn !== from) return;

  // Everyone else owed a turn, and a stack never faces its own player.
  const seat = nextSeat(round);
  round.stack = null;
  round.history.push({ type: 'took-stack', seat });
  drawCards(round, seat, total, 'penalty');
  round.owed[seat]! += size;
}

export function accept(round: Round): void {
  const { size, total } = round.stack!;
  round.stack = round.exposed = null;
  round.history.push({ type: 'accept', seat: round.turn });
  drawCards(round, round.turn, total, 'penalty');
  if (round.rules.stacks) missTurns(round, size);
  else passOver(round);
}
