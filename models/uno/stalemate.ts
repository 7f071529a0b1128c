import { pointsOf } from './cards.js';
import { endRound, seatsFromTurn, seatsIn, type Round } from './round.js';

/** The move that refills the draw pile for this time ends the round. */
export const LAST_REFILL = 50;

export const isStalemate = (round: Round) =>
  round.refills >= LAST_REFILL ||
  (round.passed.length >= seatsIn(round) &&
    seatsFromTurn(round).every((seat) => round.passed.includes(seat)));

/** The seat with the fewest points wins; of equals, the first from the seat on turn. */
export function endOnStalemate(round: Round): void {
  if (round.winner !== null || !isStalemate(round)) return;
  const points = (seat: number) => pointsOf(round.hands[seat]!);
  const winner = seatsFromTurn(round).reduce((best, seat) =>
    points(seat) < points(best) ? seat : best,
  );
  endRound(round, winner, 'stalemate');
}
