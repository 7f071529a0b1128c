import { FAILED_CHALLENGE_CARDS } from './challenge.js';
import { fullDeck, takeOut } from './deck.js';
import { finishedRounds, KEPT, type Match } from './match.js';
import { topCard, type Round } from './round.js';
import { needsAnswer } from './stacking.js';

/** Why no game could have led to a well-formed match, or nothing if one could. */
export function findImpossibility(match: Match): string | undefined {
  const { round } = match;
  const { rules, hands, turn, color, drawn, stack, chain, owed, exposed, winner } = round;
  const missing = fullDeck(match.setup.swapCards);
  const [extra] = takeOut(missing, [...hands.flat(), ...round.drawPile, ...round.discards]);
  if (extra) return `${extra.id} is there too often`;
  if (missing[0]) return `${missing[0].id} is missing`;

  const over = winner !== null;
  // A turn is in at most one of these states.
  const states = [over, !color, drawn, stack, chain].filter(Boolean).length;
  const fits = {
    winner: hands.every((hand, seat) => (hand.length === 0) === (seat === winner)),
    color: (topCard(round).color ?? color) === color,
    turn: states <= 1 && (winner ?? turn) === turn,
    drawn: !drawn || hands[turn]!.includes(drawn),
    stack: stackFits(round),
    chain: !chain || rules.chains,
    owed: owed.every((turns, seat) => turns === 0 || (rules.stacks && !over && seat !== turn)),
    exposed: exposed === null || (!over && hands[exposed]!.length === 1),
    scores: scoresFit(match),
  };
  const misfit = Object.entries(fits).find(([, fit]) => !fit);
  return misfit && `"${misfit[0]}" does not fit the rest of the match`;
}

function stackFits(round: Round): boolean {
  if (!round.stack) return true;
  const { from, size, total, evidence } = round.stack;
  const top = topCard(round);
  const surcharge = total - size * top.penalty;
  const challengeable = top.penalty === 4 && size === 1 && surcharge === 0;
  return (
    needsAnswer(round, top) &&
    from !== round.turn &&
    (evidence ? challengeable && evidence.seat === from : !challengeable && round.rules.stacks) &&
    (surcharge === 0 || (surcharge === FAILED_CHALLENGE_CARDS && top.penalty === 4))
  );
}

function scoresFit(match: Match): boolean {
  const { scores, results, round, setup } = match;
  const finished = finishedRounds(match);
  return (
    results.length === Math.min(finished, KEPT.rounds) &&
    (round.winner === null || results.at(-1)!.winner === round.winner) &&
    scores.every((score, seat) => {
      const won = results.reduce(
        (sum, { winner, points }) => sum + (winner === seat ? points : 0),
        0,
      );
      const addsUp = finished > KEPT.rounds ? score >= won : score === won;
      return addsUp && (seat === round.winner || score < Math.max(setup.target, 1));
    })
  );
}
