import type { UnoColor } from '../../channels/uno.js';
import { callUno } from './calling-uno.js';
import { removeCard, toIds, type Card } from './cards.js';
import { extendChain } from './chains.js';
import { drawCards } from './drawing.js';
import { nextSeat, type Round } from './round.js';
import { needsAnswer, sendStack } from './stacking.js';
import { advance, passOver, reverse } from './turns.js';

/** The seat on turn plays a card that it may. Only Swap Hands looks at `target`. */
export function playCard(round: Round, card: Card, color: UnoColor, target: number, uno: boolean) {
  const seat = round.turn;
  const hand = round.hands[seat]!;
  removeCard(hand, card);
  const evidence = card.penalty === 4 ? { seat, hand: [...hand], color: round.color! } : null;
  round.discards.push(card);
  round.color = color;
  round.drawn = round.exposed = null;
  round.history.push({ type: 'play', seat, card: card.id, color });
  if (hand.length === 0) return goOut(round, card);

  if (card.face === 'wild-swap') {
    swapHands(round, target);
  } else if (hand.length === 1) {
    if (uno) callUno(round, seat);
    else round.exposed = seat;
  }
  if (card.face === 'reverse') reverse(round);

  if (round.rules.chains) return extendChain(round, card);
  if (needsAnswer(round, card)) return sendStack(round, card, evidence);
  if (card.face === 'reverse' && round.hands.length === 2) return;
  advance(round);
  skipIfHit(round, card);
}

/** The Classic effect of a Skip or a Draw Two on the seat that has just come on turn. */
export function skipIfHit(round: Round, card: Card): void {
  if (card.face === 'skip' || card.face === 'draw2') passOver(round, card.penalty);
}

function swapHands({ hands, history, turn: seat }: Round, target: number): void {
  const gave = hands[seat]!;
  const got = hands[target]!;
  hands[seat] = got;
  hands[target] = gave;
  history.push({ type: 'swap', seat, target, gave: toIds(gave), got: toIds(got) });
}

function goOut(round: Round, card: Card): void {
  drawCards(round, nextSeat(round), card.penalty + (round.stack?.total ?? 0), 'penalty');
  round.stack = round.chain = null;
  round.owed.fill(0);
  round.winner = round.turn;
  round.history.push({ type: 'went-out', seat: round.turn });
}
