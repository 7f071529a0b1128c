import { drawCards } from '../drawing.js';
import type { Effect, Round } from '../round.js';

/** A play that leaves one card comes with a call, or else exposes its player. */
export const callOrExpose: Effect = (round, { seat, uno }) => {
  if (round.hands[seat]!.length !== 1) return;
  if (uno) callUno(round, seat);
  else if (round.house.unoPenalty > 0) round.exposed = seat;
};

export function callUno(round: Round, seat: number): void {
  round.exposed = null;
  round.history.push({ type: 'call-uno', seat });
}

export function catchExposed(round: Round, seat: number): void {
  const target = round.exposed!;
  round.exposed = null;
  round.history.push({ type: 'catch', seat, target });
  drawCards(round, target, round.house.unoPenalty, 'caught');
}
