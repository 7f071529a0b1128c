import type { UnoMove } from '../../../channels/uno.js';
import { pointsOf, type Card } from '../cards.js';
import { challenge } from '../challenge.js';
import { canJumpIn, isOpenToJumpIn, jumpIn } from '../house/jump-in.js';
import { applyMercy } from '../house/mercy.js';
import { accept } from '../house/stacking.js';
import { onSameSide } from '../house/teams.js';
import { isBluff } from '../house/wild-draw4.js';
import { canDraw } from '../legal.js';
import { MOVES } from '../moves.js';
import { playCard } from '../playing.js';
import { topCard, type Round } from '../round.js';
import { drawOnTurn, pass } from '../turns.js';
import { bestCard, bestColor, leader, NO_HINTS, playWorth } from './heuristic.js';
import type { World } from './worlds.js';

const SEARCH = {
  /** For each decision with two players; with more, rounds are longer, and it is shared out. */
  rollouts: 1500,
  /** After each stage, the worse half of the moves is dropped. */
  stages: 4,
  /** A rollout that lasts longer than this many moves counts as lost. */
  maxMoves: 400,
  /** The share of wins by which another move must beat the heuristic's. */
  margin: 0.01,
  /** What a point left in a losing hand costs, in wins. */
  pointCost: 0.001,
};

/** Gives the turn to a seat that can jump in and gains by it. Gives its card, or null. */
function takeJumpIn(round: Round): Card | null {
  if (!isOpenToJumpIn(round)) return null;
  const top = topCard(round);
  const seat = round.hands.findIndex(
    (_, turn) => canJumpIn(round, turn) && playWorth({ ...round, turn }, top, NO_HINTS) > 0,
  );
  if (seat < 0) return null;
  jumpIn(round, seat);
  return top;
}

function makeHeuristicMove(round: Round): void {
  const evidence = round.stack?.evidence;
  const card = takeJumpIn(round) ?? bestCard(round, NO_HINTS);
  // Every bluff is called here, so the search does not count on getting away with one.
  if (evidence && isBluff(evidence.hand, evidence.color)) challenge(round);
  else if (card)
    playCard(round, card, card.color ?? bestColor(round, NO_HINTS), leader(round), true);
  else if (round.stack) accept(round);
  else if (canDraw(round)) drawOnTurn(round);
  else pass(round);
}

/** Plays a round out after a move, and gives what the end is worth to `seat`. */
function rollOut(round: Round, seat: number): number {
  applyMercy(round);
  for (let move = 0; move < SEARCH.maxMoves && round.winner === null; move++) {
    makeHeuristicMove(round);
    applyMercy(round);
  }
  const won = round.winner !== null && onSameSide(round.house, seat, round.winner);
  return won ? 1 : -SEARCH.pointCost * pointsOf(round.hands[seat]!);
}

/**
 * Monte Carlo: tries each move in the same guessed worlds, and gives the one that wins most often.
 * The first move is the heuristic's. Yields after each rollout.
 */
export function* search(
  moves: readonly UnoMove[],
  players: number,
  guess: () => World,
  imagine: (world: World) => Round,
): Generator<void, UnoMove> {
  const perStage = (SEARCH.rollouts * 2) / players / SEARCH.stages;
  let field = moves.map((move, index) => ({ move, bonus: index ? 0 : SEARCH.margin, worth: 0 }));
  for (let stage = 0; stage < SEARCH.stages && field.length > 1; stage++) {
    for (let spent = 0; spent < perStage; spent += field.length) {
      const world = guess();
      for (const entry of field) {
        const { type, seat } = entry.move;
        const round = imagine(world);
        if (type !== 'next-round') MOVES[type](round, seat, entry.move);
        entry.worth += rollOut(round, seat) + entry.bonus;
        yield;
      }
    }
    field.sort((a, b) => b.worth - a.worth);
    field = field.slice(0, Math.max(2, Math.ceil(field.length / 2)));
  }
  return field[0]!.move;
}
