import { allowsChallenge } from '../../../channels/uno-house.js';
import type { UnoColor } from '../../../channels/uno.js';
import { COLORS, FACE_TRAITS, colorTrait, isNumber, type Card } from '../cards.js';
import { isRotatingZero, isSwappingSeven } from '../house/seven-zero.js';
import { onSameSide } from '../house/teams.js';
import { canDraw, canPass } from '../legal.js';
import { playableCards } from '../playable.js';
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
  /** The partner who plays next seems to have none. */
  partnerLacks: -15,
  /** A Skip, Reverse or Draw Two with no card to follow it. */
  loneAction: -5,
  /** Making the next player draw when they are about to go out, or when it puts them out. */
  defence: 20,
  /** Passing over the next player, and so bringing on a partner who is about to go out. */
  assist: 40,
  /** For each card that a swap gets rid of. */
  swap: 40,
  point: 0.1,
  /** In a chain, a colour is played out before it is left. */
  chainColor: 50,
  /** For each further card that can go down with this one, in a chain of numbers or by a jump-in. */
  follower: 20,
  /** Playing the hand's only number, when only a number can finish. */
  lastNumber: -90,
};

/** The traits of the colours that the next player, and the next partner, seem not to have. */
export interface Hints {
  readonly nextLacks: number;
  readonly partnerLacks: number;
}

export const NO_HINTS: Hints = { nextLacks: 0, partnerLacks: 0 };

/** With teams, the seat after the next is always a partner's. */
export const nextPartner = ({ house, turn, direction, hands }: Round) =>
  house.teams ? (turn + 2 * direction + hands.length) % hands.length : null;

/** The opponent with the fewest cards. */
export function leader({ house, hands, turn, out }: Round): number {
  let best = -1;
  for (let seat = 0; seat < hands.length; seat++) {
    if (onSameSide(house, seat, turn) || out.includes(seat)) continue;
    if (best < 0 || hands[seat]!.length < hands[best]!.length) best = seat;
  }
  return best;
}

function countWith(hand: readonly Card[], traits: number): number {
  let count = 0;
  for (const card of hand) if (card.traits & traits) count++;
  return count;
}

const hintWorth = (traits: number, { nextLacks, partnerLacks }: Hints) =>
  (traits & nextLacks && WORTH.nextLacks) + (traits & partnerLacks && WORTH.partnerLacks);

export function bestColor({ hands, turn }: Round, hints: Hints): UnoColor {
  let best = COLORS[0]!;
  let most = -Infinity;
  for (const color of COLORS) {
    const trait = colorTrait(color);
    const held = countWith(hands[turn]!, trait);
    const worth = held * WORTH.sameColor + hintWorth(trait, hints);
    if (held && worth > most) {
      best = color;
      most = worth;
    }
  }
  return best;
}

/** What it is worth to get that seat's hand for the rest of one's own. */
const swapWorth = ({ hands, turn }: Round, seat: number) =>
  WORTH.swap * (hands[turn]!.length - 1 - hands[seat]!.length);

/** What it is worth to make the next player draw, or to pass them over. */
function attackWorth(round: Round, { penalty, face }: Card): number {
  if (!penalty && face !== 'skip') return 0;
  const { hands, house } = round;
  const held = hands[nextSeat(round)]!.length;
  const decides = held <= 2 || (house.mercy > 0 && held + penalty >= house.mercy);
  const partner = nextPartner(round);
  const assists = partner !== null && hands[partner]!.length <= 2;
  return (penalty && decides ? WORTH.defence : 0) + (assists ? WORTH.assist : 0);
}

/** What the house rules add to a coloured card that moves no hands. */
function houseWorth({ house, hands, turn, color }: Round, card: Card): number {
  const hand = hands[turn]!;
  let worth = house.chains === 'any' && card.color === color ? WORTH.chainColor : 0;
  if (house.chains === 'numbers' && isNumber(card)) {
    worth += WORTH.follower * (countWith(hand, card.traits & FACE_TRAITS) - 1);
  } else if (house.jumpIn && hand.indexOf(card) !== hand.lastIndexOf(card)) {
    worth += WORTH.follower;
  }
  if (house.numberFinish && isNumber(card) && hand.filter(isNumber).length === 1) {
    worth += WORTH.lastNumber;
  }
  return worth;
}

/** What a playable card is worth to the seat on turn. Of other hands it sees only the size. */
export function playWorth(round: Round, card: Card, hints: Hints): number {
  const hand = round.hands[round.turn]!;
  const sameColor = countWith(hand, card.traits & ~FACE_TRAITS);
  if (hand.length === 1 || round.stack) return sameColor;

  if (!card.color) {
    if (card.face === 'wild') return WORTH.wild;
    if (!card.penalty) return swapWorth(round, leader(round));
    const bluff = allowsChallenge(round.house) && countWith(hand, colorTrait(round.color)) > 0;
    return bluff ? WORTH.bluff : WORTH.wildDraw4 + attackWorth(round, card);
  }
  if (isSwappingSeven(round, card)) return WORTH.colored + swapWorth(round, leader(round));
  if (isRotatingZero(round, card)) return WORTH.colored + swapWorth(round, nextSeat(round, -1));

  const sameFace = countWith(hand, card.traits & FACE_TRAITS);
  return (
    WORTH.colored +
    attackWorth(round, card) +
    sameColor * WORTH.sameColor +
    sameFace * WORTH.sameFace +
    card.points * WORTH.point +
    hintWorth(card.traits, hints) +
    (!isNumber(card) && sameColor + sameFace === 2 ? WORTH.loneAction : 0) +
    houseWorth(round, card)
  );
}

/** The card that the seat on turn should play, or null to draw, pass or accept. */
export function bestCard(round: Round, hints: Hints): Card | null {
  let best: Card | null = null;
  let most = -Infinity;
  for (const card of playableCards(round)) {
    const worth = playWorth(round, card, hints);
    if (worth > most) {
      best = card;
      most = worth;
    }
  }
  return best && (most > 0 || !(canDraw(round) || canPass(round))) ? best : null;
}
