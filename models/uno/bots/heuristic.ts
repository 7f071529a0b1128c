import type { UnoColor } from '../../../channels/uno.js';
import { COLORS, type Card } from '../cards.js';
import { canDraw, canPass, cardObstacle } from '../legal.js';
import { nextSeat, type Round } from '../round.js';

/** What a play is worth. A player who may hold back does so when no play is worth more than 0. */
export const WORTH = {
  colored: 100,
  wild: 30,
  wildDraw4: 25,
  bluff: -40,
  /** For each card of the same colour that stays in hand. */
  sameColor: 6,
  /** For each card of another colour with the same face, which would be a way to change colour. */
  sameFace: -2,
  /** The next player seems to have no card of this colour. */
  nextLacks: 12,
  /** A card that gives another turn, with a card to play then, and without. */
  followUp: 25,
  action: -5,
  /** A card that makes the next player draw, when they are about to go out. */
  defence: 20,
  /** For each card that a swap gets rid of. */
  swap: 40,
  swapBase: 0,
  point: 0.1,
  /** In a chain, a colour is played out before it is left. */
  chainColor: 50,
};

/** The other seat with the fewest cards. */
export function leader({ hands, turn }: Round): number {
  let best = turn === 0 ? 1 : 0;
  for (let seat = best + 1; seat < hands.length; seat++) {
    if (seat !== turn && hands[seat]!.length < hands[best]!.length) best = seat;
  }
  return best;
}

/** The colours that the next player seems not to have. */
export type Lacks = readonly UnoColor[];

function colorWorth(hand: readonly Card[], color: UnoColor, lacks: Lacks): number {
  let worth = lacks.includes(color) ? WORTH.nextLacks : 0;
  for (const held of hand) if (held.color === color) worth += WORTH.sameColor;
  return worth;
}

export function bestColor({ hands, turn }: Round, lacks: Lacks): UnoColor {
  const hand = hands[turn]!;
  const held = (color: UnoColor) =>
    hand.some((card) => card.color === color) ? 100 + colorWorth(hand, color, lacks) : 0;
  return COLORS.reduce((best, color) => (held(color) > held(best) ? color : best));
}

function playWorth(round: Round, card: Card, lacks: Lacks): number {
  const { hands, rules } = round;
  const hand = hands[round.turn]!;
  if (hand.length === 1 || round.stack) return 1000 + colorWorth(hand, card.color!, lacks);
  if (card.face === 'wild-swap') {
    return WORTH.swapBase + WORTH.swap * (hand.length - 1 - hands[leader(round)]!.length);
  }
  const hurts = card.penalty > 0 || card.face === 'skip' || card.face === 'reverse';
  let worth = card.penalty > 0 && hands[nextSeat(round)]!.length <= 2 ? WORTH.defence : 0;
  if (card.face === 'wild') return WORTH.wild;
  if (!card.color) {
    const bluff = !rules.chains && hand.some((held) => held.color === round.color);
    return bluff ? WORTH.bluff : worth + WORTH.wildDraw4;
  }

  let followUp = false;
  for (const held of hand) {
    if (held === card) continue;
    if (held.face === card.face) worth += WORTH.sameFace;
    followUp ||= held.color === card.color || held.face === card.face;
  }
  if (hurts) worth += followUp && hands.length === 2 ? WORTH.followUp : WORTH.action;
  if (rules.chains && card.color === round.color) worth += WORTH.chainColor;
  return worth + WORTH.colored + colorWorth(hand, card.color, lacks) + card.points * WORTH.point;
}

/**
 * The card that the seat on turn should play, or null to draw, pass or accept. Of the other hands
 * it looks only at the size.
 */
export function bestCard(round: Round, lacks: Lacks): Card | null {
  let best: Card | null = null;
  let most = -Infinity;
  for (const card of round.hands[round.turn]!) {
    if (cardObstacle(round, card)) continue;
    const worth = playWorth(round, card, lacks);
    if (worth > most) {
      best = card;
      most = worth;
    }
  }
  return most > 0 || !(canDraw(round) || canPass(round)) ? best : null;
}
