import type { Card } from '../cards.js';
import { nextSeat, type Effect, type Round } from '../round.js';
import { reverse } from '../turns.js';
import { stacks } from './stacking.js';

/** Whether this kind of card deflects what faces the seat on turn. It must also match the pile. */
export const deflects = ({ house, stack }: Round, { face }: Card) =>
  house.deflect && !!stack && stacks(house, stack.kind) && (face === 'reverse' || face === 'skip');

/** Aims the stack at the next seat: after a Reverse, in the new direction. */
export const deflect: Effect = (round, { seat, card }) => {
  if (!deflects(round, card)) return;
  if (card.face === 'reverse') reverse(round);
  round.history.push({ type: 'deflect', seat, target: nextSeat(round) });
};
