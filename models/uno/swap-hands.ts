import { toIds, type Card } from './cards.js';
import { isSwappingSeven } from './house/seven-zero.js';
import type { Effect, Round } from './round.js';
import { endTurn } from './turns.js';

export const swaps = (round: Round, card: Card) =>
  card.face === 'wild-swap' || isSwappingSeven(round, card);

/** A last card swaps nothing. */
export const needsTarget = (round: Round, seat: number, card: Card) =>
  swaps(round, card) && round.hands[seat]!.length > 1;

/** The player's hand and the target's change places, and the turn ends. */
export const swapHands: Effect = (round, { seat, card, target }) => {
  if (!swaps(round, card)) return;
  const { hands, history } = round;
  const gave = hands[seat]!;
  const got = hands[target]!;
  hands[seat] = got;
  hands[target] = gave;
  history.push({ type: 'swap', seat, target, gave: toIds(gave), got: toIds(got) });
  endTurn(round);
  return 'done';
};
