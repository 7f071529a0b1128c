import type { Card } from './cards.js';
import { drawCards } from './drawing.js';
import { nextSeat, type Round } from './round.js';
import { endTurn } from './turns.js';

/** House 2: a card acts at once, and the turn goes on. */
export function extendChain(round: Round, card: Card): void {
  const chain = (round.chain ??= []);
  const next = nextSeat(round);
  drawCards(round, next, card.penalty, 'penalty');
  if (card.penalty > 0) chain.push(next);
  // A Skip hits whoever is next in the end, and a later Reverse may change who that is.
  if (card.face === 'skip') chain.push(next, nextSeat(round, -1));
  if (card.face === 'wild-swap') endTurn(round);
}
