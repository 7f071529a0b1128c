import { allowsChallenge } from '../../channels/uno-house.js';
import { isNumber } from './cards.js';
import { FAILED_CHALLENGE_CARDS } from './challenge.js';
import { fullDeck, takeOut } from './deck.js';
import { deflects } from './house/deflect.js';
import { needsAnswer, stacks } from './house/stacking.js';
import { onSameSide } from './house/teams.js';
import { finishedRounds, KEPT, type Match } from './match.js';
import { seatsIn, topCard, type Round, type Stack } from './round.js';
import { cappedSum } from './scoring.js';
import { isStalemate } from './stalemate.js';

/** Why no game could have led to a well-formed match, or nothing if one could. */
export function findImpossibility(match: Match): string | undefined {
  const { round } = match;
  const { house, hands, turn, color, drawn, stack, chain, owed, exposed, out, winner } = round;
  const missing = fullDeck(match.setup.swapCards);
  const [extra] = takeOut(missing, [...hands.flat(), ...round.drawPile, ...round.discards]);
  if (extra) return `${extra.id} is there too often`;
  if (missing[0]) return `${missing[0].id} is missing`;

  const over = winner !== null;
  const wentOut = hands.some((hand) => hand.length === 0);
  // A turn is in at most one of these states.
  const states = [over, !color, drawn, stack, chain].filter(Boolean).length;
  const fits = {
    out: outFits(round),
    winner: winnerFits(round),
    color: (topCard(round).color ?? color) === color,
    turn: states <= 1 && !out.includes(turn) && (!wentOut || turn === winner),
    drawn: !drawn || hands[turn]!.includes(drawn),
    stack: stackFits(round),
    chain:
      !chain ||
      house.chains === 'any' ||
      (house.chains === 'numbers' && !chain.length && isNumber(topCard(round))),
    owed: owed.every(
      (turns, seat) =>
        turns === 0 ||
        (house.stacking === 'turns' && !over && seat !== turn && !out.includes(seat)),
    ),
    exposed: exposed === null || (!over && house.unoPenalty > 0 && hands[exposed]!.length === 1),
    history: round.history.every(
      (event) => event.type !== 'rotate' || event.seats.length === event.hands.length,
    ),
    passed: new Set(round.passed).size === round.passed.length,
    scores: scoresFit(match),
  };
  const misfit = Object.entries(fits).find(([, fit]) => !fit);
  return misfit && `"${misfit[0]}" does not fit the rest of the match`;
}

const outFits = ({ house, hands, out }: Round) =>
  new Set(out).size === out.length &&
  out.every((seat) => house.mercy > 0 && hands[seat]!.length >= house.mercy);

/** A round has a winner just when it has ended in one of the three ways. */
function winnerFits(round: Round): boolean {
  const { hands, winner, out } = round;
  if (hands.some((hand, seat) => hand.length === 0 && seat !== winner)) return false;
  const stuck = seatsIn(round) <= 1 || isStalemate(round);
  return winner === null ? !stuck : !out.includes(winner) && (stuck || !hands[winner]!.length);
}

function stackFits(round: Round): boolean {
  const { house, stack } = round;
  if (!stack) return true;
  const { kind, from, size, total, evidence } = stack;
  const top = topCard(round);
  const lone = top.face === 'wild-draw4' && size === 1 && total === 4;
  const challengeable = lone && allowsChallenge(house);
  return (
    needsAnswer(house, kind) &&
    (top.face === kind || deflects(round, top)) &&
    from !== round.turn &&
    (evidence ? challengeable && evidence.seat === from : !challengeable && stacks(house, kind)) &&
    totalFits(round, stack)
  );
}

function totalFits({ house }: Round, { kind, size, total }: Stack): boolean {
  if (house.stacking === 'up' || house.stacking === 'any') {
    return total >= 2 * size && total <= 4 * size;
  }
  const surcharge = total - size * { skip: 0, draw2: 2, 'wild-draw4': 4 }[kind];
  const wasChallenged = house.stacking === 'turns' && kind === 'wild-draw4';
  return surcharge === 0 || (wasChallenged && surcharge === FAILED_CHALLENGE_CARDS);
}

function scoresFit(match: Match): boolean {
  const { scores, results, round, setup } = match;
  const finished = finishedRounds(match);
  return (
    results.length === Math.min(finished, KEPT.rounds) &&
    (round.winner === null || results.at(-1)!.winner === round.winner) &&
    scores.every((score, seat) => {
      const won = results.reduce(
        (sum, { winner, points }) =>
          cappedSum(sum, onSameSide(round.house, seat, winner) ? points : 0),
        0,
      );
      const addsUp = finished > KEPT.rounds ? score >= won : score === won;
      const wonLast = round.winner !== null && onSameSide(round.house, seat, round.winner);
      return addsUp && (wonLast || score < Math.max(setup.target, 1));
    })
  );
}
