import type { UnoHouse } from '../../../channels/uno.js';
import { sortedHand, type Card } from '../cards.js';

/** Takes a hand for each seat off the top of the deck. */
export const dealHands = (deck: Card[], seats: number, { handSize }: UnoHouse) =>
  Array.from({ length: seats }, () => sortedHand(deck.splice(-handSize)));
