import { toIds, type Card } from '../cards.js';
import { seatsFromTurn, type Effect, type Round } from '../round.js';
import { endTurn } from '../turns.js';

/** A 7 acts as Swap Hands does. */
export const isSwappingSeven = ({ house }: Round, card: Card) =>
  house.sevenZero && card.face === '7';

export const isRotatingZero = ({ house }: Round, card: Card) =>
  house.sevenZero && card.face === '0';

/** A 0 passes every hand to the next seat that is in, and ends the turn. */
export const rotateHands: Effect = (round, { seat, card }) => {
  if (!isRotatingZero(round, card)) return;
  const { hands, direction, history } = round;
  const seats = seatsFromTurn(round);
  const given = seats.map((giver) => hands[giver]!);
  seats.forEach((receiver, index) => (hands[receiver] = given.at(index - 1)!));
  history.push({ type: 'rotate', seat, direction, seats, hands: given.map(toIds) });
  endTurn(round);
  return 'done';
};
