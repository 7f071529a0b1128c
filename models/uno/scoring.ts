import { pointsOf } from './cards.js';
import { onSameSide } from './house/teams.js';
import type { Round } from './round.js';

/** What a seat's hand is worth to the winner of the round. */
export const worthOf = ({ house, hands, winner }: Round, seat: number) =>
  onSameSide(house, seat, winner!) ? 0 : pointsOf(hands[seat]!);

export const pointsWon = (round: Round) =>
  round.hands.reduce((sum, _, seat) => sum + worthOf(round, seat), 0);

/** A sum that stops at the largest number that a save can hold. */
export const cappedSum = (a: number, b: number) => Math.min(a + b, Number.MAX_SAFE_INTEGER);
