import { CARDS, removeCard, toCard, type Card } from './cards.js';

const copiesOf = ({ color, face }: Card) =>
  face === 'wild-swap' ? 0 : !color ? 4 : face === '0' ? 1 : 2;

const STANDARD_DECK = CARDS.flatMap((card) => Array<Card>(copiesOf(card)).fill(card));

/** The 108 cards, and some Swap Hands. */
export const fullDeck = (swapCards: number) =>
  STANDARD_DECK.concat(Array<Card>(swapCards).fill(toCard('wild-swap')));

/** Takes `cards` out of `deck`, and gives those that it did not have. */
export const takeOut = (deck: Card[], cards: readonly Card[]) =>
  cards.filter((card) => {
    const missing = !deck.includes(card);
    if (!missing) removeCard(deck, card);
    return missing;
  });
