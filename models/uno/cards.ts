import type { UnoCard, UnoColor, UnoSymbol, UnoWild } from '../../channels/uno.js';

/** There is one object for each kind of card, so cards are compared by identity. It is frozen. */
export interface Card {
  readonly id: UnoCard;
  /** Null for a wild. */
  readonly color: UnoColor | null;
  readonly face: Face;
  readonly points: number;
  /** The cards that it makes the next player draw. */
  readonly penalty: number;
  /** One bit for its colour, or for being wild, and one for its face. */
  readonly traits: number;
  /** Its place in a sorted hand. */
  readonly order: number;
  /** A save holds the id. */
  toJSON(): UnoCard;
}

type Face = `${number}` | UnoSymbol | UnoWild;

export const COLORS: readonly UnoColor[] = ['red', 'yellow', 'green', 'blue'];

const COLORED_FACES = [...'0123456789', 'skip', 'reverse', 'draw2'] as Face[];
const WILD_FACES: Face[] = ['wild', 'wild-draw4', 'wild-swap'];

const FACES = [...COLORED_FACES, ...WILD_FACES];

/** Matching is one bitwise operation, since it is most of the work of `legal` and of a rollout. */
const WILD_TRAIT = 1;
export const FACE_TRAITS = ~31;
export const colorTrait = (color: UnoColor | null) =>
  color === 'red' ? 2 : color === 'yellow' ? 4 : color === 'green' ? 8 : color ? 16 : WILD_TRAIT;

export const CARDS: readonly Card[] = [
  ...COLORS.flatMap((color) => COLORED_FACES.map((face) => ({ color, face }))),
  ...WILD_FACES.map((face) => ({ color: null, face })),
].map(({ color, face }, order) => {
  const id = (color ? `${color}-${face}` : face) as UnoCard;
  const points = color ? (face.length > 1 ? 20 : Number(face)) : face === 'wild-swap' ? 40 : 50;
  const penalty = face === 'draw2' ? 2 : face === 'wild-draw4' ? 4 : 0;
  const traits = colorTrait(color) | (32 << FACES.indexOf(face));
  return Object.freeze({ id, color, face, points, penalty, traits, order, toJSON: () => id });
});

/** The traits of which a card needs one to be playable. */
export const matchingTraits = (top: Card, color: UnoColor | null) =>
  WILD_TRAIT | colorTrait(color) | (top.traits & FACE_TRAITS);

const BY_ID = new Map<unknown, Card>(CARDS.map((card) => [card.id, card]));

export const findCard = (id: unknown) => BY_ID.get(id);
export const toCard = (id: UnoCard) => BY_ID.get(id)!;
export const toIds = (cards: readonly Card[]) => cards.map((card) => card.id);

export const isNumber = ({ points }: Card) => points < 10;

export const pointsOf = (cards: readonly Card[]) =>
  cards.reduce((sum, card) => sum + card.points, 0);

/** Hands are always sorted, which also puts a card next to its copies. */
export function addToHand(hand: Card[], card: Card): void {
  let index = hand.length;
  for (; index > 0 && hand[index - 1]!.order > card.order; index--) hand[index] = hand[index - 1]!;
  hand[index] = card;
}

/** Takes out one copy of a card that is there. By hand, since `splice` is several times slower. */
export function removeCard(cards: Card[], card: Card): void {
  for (let index = cards.indexOf(card) + 1; index < cards.length; index++) {
    cards[index - 1] = cards[index]!;
  }
  cards.pop();
}

export function sortedHand(cards: readonly Card[]): Card[] {
  const hand: Card[] = [];
  for (const card of cards) addToHand(hand, card);
  return hand;
}
