import { drawCards, hasCardsToDraw } from './drawing.js';
import { nextSeat, type Round } from './round.js';

/** Moves play on to the next seat that owes no turn. Those on the way pay one each. */
export function advance(round: Round): void {
  round.turn = nextSeat(round);
  while (round.owed[round.turn]! > 0) {
    payOwedTurn(round);
    round.turn = nextSeat(round);
  }
}

function payOwedTurn(round: Round): void {
  round.owed[round.turn]!--;
  round.history.push({ type: 'missed-turn', seat: round.turn });
}

/** The seat on turn draws `penalty` cards, and is passed over. */
export function passOver(round: Round, penalty = 0): void {
  drawCards(round, round.turn, penalty, 'penalty');
  round.history.push({ type: 'skipped', seat: round.turn });
  advance(round);
}

/** The seat on turn owes that many turns, of which the present one pays the first. */
export function missTurns(round: Round, turns: number): void {
  round.owed[round.turn] = turns;
  payOwedTurn(round);
  advance(round);
}

export function endTurn(round: Round): void {
  const { chain } = round;
  round.chain = round.drawn = null;
  advance(round);
  if (chain?.includes(round.turn)) passOver(round);
}

export function reverse(round: Round): void {
  round.direction = round.direction === 1 ? -1 : 1;
  round.history.push({ type: 'reverse', seat: round.turn });
}

export function drawOnTurn(round: Round): void {
  round.exposed = null;
  round.drawn = drawCards(round, round.turn, 1, 'turn');
}

export function pass(round: Round): void {
  const { turn, passed } = round;
  if (!hasCardsToDraw(round) && !passed.includes(turn)) passed.push(turn);
  round.history.push({ type: 'pass', seat: turn });
  endTurn(round);
}
