import { drawCards } from './drawing.js';
import type { Round } from './round.js';

const MISSED_UNO_CARDS = 2;

export function callUno(round: Round, seat: number): void {
  round.exposed = null;
  round.history.push({ type: 'call-uno', seat });
}

export function catchExposed(round: Round, seat: number): void {
  const target = round.exposed!;
  round.exposed = null;
  round.history.push({ type: 'catch', seat, target });
  drawCards(round, target, MISSED_UNO_CARDS, 'caught');
}
