import type { UnoCard, UnoDrawReason } from '../../channels/uno.js';
import { shuffle } from '../../kit/rules.js';
import { addToHand, type Card } from './cards.js';
import type { Round } from './round.js';

export const hasCardsToDraw = (round: Round) =>
  round.drawPile.length > 0 || round.discards.length > 1;

/** Gives `seat` that many cards, or as many as there are. Returns the last. */
export function drawCards(round: Round, seat: number, count: number, reason: UnoDrawReason) {
  const cards: UnoCard[] = [];
  let card: Card | null = null;
  while (cards.length < count && hasCardsToDraw(round)) {
    if (round.drawPile.length === 0) refill(round, seat);
    card = round.drawPile.pop()!;
    addToHand(round.hands[seat]!, card);
    cards.push(card.id);
  }
  // A copy has no room to grow, which would be most of the event's memory.
  if (card)
    round.history.push({ type: 'draw', seat, reason, count: cards.length, cards: [...cards] });
  return card;
}

function refill(round: Round, seat: number): void {
  round.drawPile = shuffle(round.random, round.discards.splice(0, round.discards.length - 1));
  round.refills++;
  round.history.push({ type: 'reshuffle', seat });
}
