import { endRound, seatsFromTurn, seatsIn, type Round } from '../round.js';
import { endTurn } from '../turns.js';
import { moveStackOn } from './stacking.js';

/** At the end of a move, puts out each seat that holds too many cards. The last seat in wins. */
export function applyMercy(round: Round): void {
  const { house, hands, out } = round;
  if (!house.mercy || round.winner !== null) return;
  for (let seat = 0; seat < hands.length; seat++) {
    if (hands[seat]!.length < house.mercy || out.includes(seat) || seatsIn(round) === 1) continue;
    out.push(seat);
    round.owed[seat] = 0;
    round.history.push({ type: 'out', seat });
  }

  if (seatsIn(round) === 1) {
    round.turn = seatsFromTurn(round)[0]!;
    endRound(round, round.turn, 'last-in');
  } else if (out.includes(round.turn)) {
    if (round.stack) moveStackOn(round);
    else endTurn(round);
  }
}
