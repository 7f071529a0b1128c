import type { UnoColor } from '../../../channels/uno.js';
import { COLORS, FACE_TRAITS, colorTrait, type Card } from '../cards.js';
import { canDraw, canPass, cardObstacle, wantedTraits } from '../legal.js';
import { nextSeat, type Round } from '../round.js';

/** What a play is worth. A player who may hold back does so when no play is worth more than 0. */
const WORTH = {
  colored: 100,
  /** Wilds are kept for last, since they can always be played. */
  wild: 30,
  wildDraw4: 25,
  bluff: -40,
  /** For each card of the same colour in hand. */
  sameColor: 3,
  /** For each card with the same face, to which this one would later be a bridge. */
  sameFace: -2,
  /** The next player seems to have no card of this colour. */
  nextLacks: 30,
  /** A Skip, Reverse or Draw Two with no card to follow it. */
  loneAction: -5,
  /** Making the next player draw when they are about to go out. */
  defence: 20,
  /** For each card that a swap gets rid of. */
  swap: 40,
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

function countWith(hand: readonly Card[], traits: number): number {
  let count = 0;
  for (const card of hand) if (card.traits & traits) count++;
  return count;
}

/** `lacks` is the traits of the colours that the next player seems not to have. */
export function bestColor({ hands, turn }: Round, lacks: number): UnoColor {
  let best = COLORS[0]!;
  let most = 0;
  for (const color of COLORS) {
    const trait = colorTrait(color);
    const held = countWith(hands[turn]!, trait);
    const worth = held && held * WORTH.sameColor + (lacks & trait && WORTH.nextLacks);
    if (worth > most) {
      best = color;
      most = worth;
    }
  }
  return best;
}

function playWorth(round: Round, card: Card, lacks: number): number {
  const { hands, rules } = round;
  const hand = hands[round.turn]!;
  const sameColor = countWith(hand, card.traits & ~FACE_TRAITS);
  if (hand.length === 1 || round.stack) return sameColor;
  const defence = card.penalty && hands[nextSeat(round)]!.length <= 2 ? WORTH.defence : 0;

  if (!card.color) {
    if (card.face === 'wild') return WORTH.wild;
    if (!card.penalty) return WORTH.swap * (hand.length - 1 - hands[leader(round)]!.length);
    const bluff = !rules.chains && countWith(hand, colorTrait(round.color)) > 0;
    return bluff ? WORTH.bluff : WORTH.wildDraw4 + defence;
  }

  const sameFace = countWith(hand, card.traits & FACE_TRAITS);
  const isAction = card.points > 9;
  return (
    WORTH.colored +
    defence +
    sameColor * WORTH.sameColor +
    sameFace * WORTH.sameFace +
    card.points * WORTH.point +
    (card.traits & lacks ? WORTH.nextLacks : 0) +
    (isAction && sameColor + sameFace === 2 ? WORTH.loneAction : 0) +
    (rules.chains && card.color === round.color ? WORTH.chainColor : 0)
  );
}

/**
 * The card that the seat on turn should play, or null to draw, pass or accept. Of the other hands
 * it looks only at the size.
 */
export function bestCard(round: Round, lacks: number): Card | null {
  const wanted = wantedTraits(round);
  let best: Card | null = null;
  let most = -Infinity;
  for (const card of round.hands[round.turn]!) {
    if (cardObstacle(round, card, wanted)) continue;
    const worth = playWorth(round, card, lacks);
    if (worth > most) {
      best = card;
      most = worth;
    }
  }
  return best && (most > 0 || !(canDraw(round) || canPass(round))) ? best : null;
}
