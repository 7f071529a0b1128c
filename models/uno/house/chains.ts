import { isNumber, type Card } from '../cards.js';
import { drawCards } from '../drawing.js';
import { nextSeat, topCard, type Effect, type Round } from '../round.js';

/** In a chain of numbers, only the same number may follow. */
export const breaksChain = (round: Round, card: Card) =>
  !!round.chain && round.house.chains === 'numbers' && card.face !== topCard(round).face;

/** The turn goes on after a number, while the hand holds another of that number. */
export const chainNumbers: Effect = (round, { seat, card }) => {
  if (round.house.chains !== 'numbers' || !isNumber(card)) return;
  if (!round.hands[seat]!.some(({ face }) => face === card.face)) return;
  round.chain = [];
  return 'done';
};

/** The turn goes on after any card, which acts at once. */
export const chainAny: Effect = (round, { card }) => {
  if (round.house.chains !== 'any') return;
  const next = nextSeat(round);
  drawCards(round, next, card.penalty, 'penalty');
  // A Skip hits whoever is next in the end, and a later card may change who that is.
  const hit = card.face === 'skip' ? round.hands.keys() : card.penalty ? [next] : [];
  round.chain = [...new Set([...(round.chain ?? []), ...hit])];
  return 'done';
};
