import { isNumber, type Card } from '../cards.js';
import type { Round } from '../round.js';

/** A last card that is not a number is not playable, anywhere. */
export const isRefusedFinish = ({ house, hands }: Round, seat: number, card: Card) =>
  house.numberFinish && hands[seat]!.length === 1 && !isNumber(card);
