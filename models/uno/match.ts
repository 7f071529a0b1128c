import type { UnoErrorCode, UnoMove, UnoPhase, UnoSetup } from '../../channels/uno.js';
import { nextBelow, type Random } from '../../kit/rules.js';
import { pointsOf } from './cards.js';
import { deal } from './dealing.js';
import { legalMoves } from './legal.js';
import { nextRound, type Move, type MoveFields } from './moves.js';
import type { Plan } from './options.js';
import { layOut } from './position.js';
import { toSeat, type Round } from './round.js';

/** These keep a save far below its limit, however long the match. */
export const KEPT = { minEvents: 500, maxEvents: 600, rounds: 1000 };

export interface Match {
  /** Null for one that came from a save. */
  readonly plan: Plan | null;
  readonly setup: UnoSetup;
  /** Kept with the match, so that its bots go on the same after a restore. */
  readonly botSeed: number;
  readonly scores: number[];
  /** The finished rounds. */
  readonly results: { readonly winner: number; readonly points: number }[];
  roundNumber: number;
  round: Round;
  /** The id of the first event in the round's history. */
  firstEventId: number;
}

export function startMatch(plan: Plan, random: Random, firstEventId: number): Match {
  const { setup, position } = plan;
  return {
    plan,
    setup,
    botSeed: nextBelow(random, 1e9),
    scores: setup.players.map(() => 0),
    results: [],
    roundNumber: 1,
    firstEventId,
    round: position ? layOut(position, setup, random) : deal(setup, random, 1),
  };
}

/** Every move raises it. */
export const nextEventId = (match: Match) => match.firstEventId + match.round.history.length;

export function phaseOf({ round: { winner }, scores, setup }: Match): UnoPhase {
  if (winner === null) return 'playing';
  return scores[winner]! >= setup.target ? 'match-over' : 'round-over';
}

export const finishedRounds = ({ round, roundNumber }: Match) =>
  round.winner === null ? roundNumber - 1 : roundNumber;

export function movesOf(match: Match, seat: number): UnoMove[] {
  const phase = phaseOf(match);
  if (phase === 'playing') return legalMoves(match.round, seat);
  return phase === 'round-over' ? [{ type: 'next-round', seat }] : [];
}

/** Makes a move, or gives the reason not to. */
export function makeMove(match: Match, move: Move, intent: MoveFields): UnoErrorCode | void {
  const { round } = match;
  const seat = toSeat(round, intent.seat);
  if (seat === null) return 'no-such-seat';
  if (round.winner !== null) {
    if (move !== nextRound || phaseOf(match) !== 'round-over') return 'wrong-phase';
    match.firstEventId = nextEventId(match);
    match.round = deal(match.setup, round.random, ++match.roundNumber);
    return;
  }

  const shown = round.shown[seat];
  const code = move(round, seat, intent);
  if (code) return code;
  // A challenged hand stays in view until the challenger's next move.
  if (round.shown[seat] === shown) round.shown[seat] = null;
  if (round.winner !== null) score(match, round.winner);
  if (round.history.length > KEPT.maxEvents) {
    match.firstEventId += round.history.splice(0, round.history.length - KEPT.minEvents).length;
  }
}

function score({ round, scores, results }: Match, winner: number): void {
  const points = round.hands.reduce((sum, hand) => sum + pointsOf(hand), 0);
  scores[winner]! += points;
  if (results.push({ winner, points }) > KEPT.rounds) results.shift();
}
