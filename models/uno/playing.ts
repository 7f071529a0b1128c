import type { UnoColor } from '../../channels/uno.js';
import { removeCard, type Card } from './cards.js';
import { drawCards } from './drawing.js';
import { chainAny, chainNumbers } from './house/chains.js';
import { deflect } from './house/deflect.js';
import { rotateHands } from './house/seven-zero.js';
import { sendStack } from './house/stacking.js';
import { callOrExpose } from './house/uno-penalty.js';
import {
  endRound,
  nextSeat,
  seatsIn,
  type Effect,
  type EffectResult,
  type Play,
  type Round,
} from './round.js';
import { swapHands } from './swap-hands.js';
import { endTurn, passOver, reverse } from './turns.js';

/** What a card does, in order. The first effect that is `done` has settled whose turn it is. */
const EFFECTS: readonly Effect[] = [
  deflect,
  goOut,
  swapHands,
  rotateHands,
  callOrExpose,
  flipDirection,
  chainNumbers,
  chainAny,
  sendStack,
  goAgain,
  moveOn,
];

/** The seat on turn plays a card that it may. Only a swap looks at `target`. */
export function playCard(round: Round, card: Card, color: UnoColor, target: number, uno: boolean) {
  const seat = round.turn;
  const play = { seat, card, colorBefore: round.color!, target, uno };
  removeCard(round.hands[seat]!, card);
  round.discards.push(card);
  round.color = color;
  round.drawn = round.exposed = null;
  round.passed = [];
  round.history.push({ type: 'play', seat, card: card.id, color });
  EFFECTS.some((effect) => effect(round, play) === 'done');
}

/** A last card ends the round, once the next seat has drawn what it would have faced. */
function goOut(round: Round, { seat, card }: Play): EffectResult {
  if (round.hands[seat]!.length > 0) return;
  drawCards(round, nextSeat(round), card.penalty + (round.stack?.total ?? 0), 'penalty');
  endRound(round, seat, 'went-out');
  return 'done';
}

/** A Reverse that deflects a stack has already flipped it. */
function flipDirection(round: Round, { card }: Play): EffectResult {
  if (card.face === 'reverse' && !round.stack) reverse(round);
}

/** With two seats in, a Reverse gives its player another turn. */
function goAgain(round: Round, { card }: Play): EffectResult {
  if (card.face === 'reverse' && seatsIn(round) === 2) return 'done';
}

function moveOn(round: Round, { card }: Play): EffectResult {
  endTurn(round);
  skipIfHit(round, card);
}

/** What a Skip or a draw card that needs no answer does to the seat that has just come on turn. */
export function skipIfHit(round: Round, card: Card): void {
  if (card.face === 'skip' || card.penalty > 0) passOver(round, card.penalty);
}
