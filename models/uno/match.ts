import type {
  UnoErrorCode,
  UnoMove,
  UnoPhase,
  UnoRoundScore,
  UnoSetup,
} from '../../channels/uno.js';
import { createRandom, nextBelow, type Random } from '../../kit/rules.js';
import { deal } from './dealing.js';
import { mustDrawAgain } from './house/draw-until-playable.js';
import { applyMercy } from './house/mercy.js';
import { onSameSide } from './house/teams.js';
import { legalMoves } from './legal.js';
import { MOVES, type MoveIntent } from './moves.js';
import type { Plan } from './options.js';
import { layOut } from './position.js';
import { toSeat, type Round } from './round.js';
import { cappedSum, pointsWon } from './scoring.js';
import { endOnStalemate } from './stalemate.js';

/** These keep a save far below its limit, however long the match. */
export const KEPT = { minEvents: 500, maxEvents: 600, rounds: 1000 };

export interface Match {
  readonly id: string;
  /** Null for one that came from a save. */
  readonly plan: Plan | null;
  readonly setup: UnoSetup;
  /** Kept with the match, so that its bots go on the same after a restore. */
  readonly botSeed: number;
  readonly scores: number[];
  /** The finished rounds. */
  readonly results: Omit<UnoRoundScore, 'round'>[];
  roundNumber: number;
  round: Round;
  /** The id of the first event in the round's history. */
  firstEventId: number;
}

/** A short hash: enough to tell matches apart, and far too little to give a deal away. */
export const matchIdOf = (...facts: unknown[]) =>
  (createRandom(JSON.stringify(facts)).a >>> 12).toString(36);

export function startMatch(plan: Plan, random: Random, firstEventId: number): Match {
  const { setup, position } = plan;
  const botSeed = nextBelow(random, 1e9);
  return {
    plan,
    setup,
    // A position looks the same whatever the seed, and so does its id.
    id: `${firstEventId}-${matchIdOf(setup, position ? position.top : botSeed)}`,
    botSeed,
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
export function makeMove(match: Match, intent: MoveIntent): UnoErrorCode | void {
  const { round } = match;
  const seat = toSeat(round, intent.seat);
  if (seat === null) return 'no-such-seat';
  if (intent.type === 'next-round') return startNextRound(match);
  if (round.winner !== null) return 'wrong-phase';
  if (round.out.includes(seat)) return 'seat-out';

  const shown = round.shown[seat];
  const code = MOVES[intent.type](round, seat, intent);
  if (code) return code;
  // A challenged hand stays in view until the challenger's next move.
  if (round.shown[seat] === shown) round.shown[seat] = null;
  finishMove(match);
  if (intent.type === 'draw' && intent.untilPlayable && mustDrawAgain(round)) {
    makeMove(match, intent);
  }
}

function startNextRound(match: Match): UnoErrorCode | void {
  if (phaseOf(match) !== 'round-over') return 'wrong-phase';
  match.firstEventId = nextEventId(match);
  match.roundNumber = cappedSum(match.roundNumber, 1);
  match.round = deal(match.setup, match.round.random, match.roundNumber);
}

function finishMove(match: Match): void {
  const { round } = match;
  applyMercy(round);
  endOnStalemate(round);
  if (round.winner !== null) score(match, round.winner);
  if (round.history.length > KEPT.maxEvents) {
    match.firstEventId += round.history.splice(0, round.history.length - KEPT.minEvents).length;
  }
}

function score({ round, scores, results }: Match, winner: number): void {
  const points = pointsWon(round);
  for (const [seat, before] of scores.entries()) {
    if (onSameSide(round.house, seat, winner)) scores[seat] = cappedSum(before, points);
  }
  const { type } = round.history.at(-1)!;
  const unusual = type === 'last-in' || type === 'stalemate';
  results.push({ winner, points, ...(unusual && { ending: type }) });
  if (results.length > KEPT.rounds) results.shift();
}
