import type { UnoMove, UnoObstacle } from '../../channels/uno.js';
import { COLORS, FACE_TRAITS, matchingTraits, type Card } from './cards.js';
import { hasCardsToDraw } from './drawing.js';
import { topCard, type Round } from './round.js';

/** Why `seat` cannot take a turn now, or null if it can. */
export function turnObstacle(round: Round, seat: number): UnoObstacle | null {
  if (round.winner !== null) return 'wrong-phase';
  if (seat !== round.turn) return 'not-your-turn';
  return round.color ? null : 'choose-color-first';
}

/** The traits of which a card needs one to go on the pile now. */
export function wantedTraits(round: Round): number {
  const top = topCard(round);
  if (!round.stack) return matchingTraits(top, round.color);
  return round.rules.stacks ? top.traits & FACE_TRAITS : 0;
}

/** Why the seat that is taking its turn cannot play this card, or null if it can. */
export function cardObstacle(
  round: Round,
  card: Card,
  wanted = wantedTraits(round),
): UnoObstacle | null {
  if (!(card.traits & wanted)) return round.stack ? 'answer-first' : 'no-match';
  return round.drawn && card !== round.drawn ? 'not-drawn-card' : null;
}

function canPlay(round: Round): boolean {
  const wanted = wantedTraits(round);
  return round.hands[round.turn]!.some((card) => !cardObstacle(round, card, wanted));
}

export const canDraw = (round: Round) =>
  !round.stack &&
  !round.chain &&
  hasCardsToDraw(round) &&
  (round.rules.mustPlay ? !canPlay(round) : !round.drawn);

export function canPass(round: Round): boolean {
  if (round.stack) return false;
  if (round.chain || (round.drawn && !round.rules.mustPlay)) return true;
  return !hasCardsToDraw(round) && !canPlay(round);
}

/** Every move that `seat` has in a round that is being played. */
export function legalMoves(round: Round, seat: number): UnoMove[] {
  const moves: UnoMove[] = [];
  const obstacle = turnObstacle(round, seat);
  if (!obstacle) {
    addPlays(round, seat, moves);
    if (canDraw(round)) moves.push({ type: 'draw', seat });
    if (canPass(round)) moves.push({ type: 'pass', seat });
    if (round.stack) moves.push({ type: 'accept', seat });
    if (round.stack?.evidence) moves.push({ type: 'challenge', seat });
  } else if (obstacle === 'choose-color-first') {
    for (const color of COLORS) moves.push({ type: 'choose-color', seat, color });
  }
  if (round.exposed === seat) moves.push({ type: 'call-uno', seat });
  else if (round.exposed !== null) moves.push({ type: 'catch', seat, target: round.exposed });
  return moves;
}

export const needsTarget = (card: Card, hand: readonly Card[]) =>
  card.face === 'wild-swap' && hand.length > 1;

function addPlays(round: Round, seat: number, moves: UnoMove[]): void {
  const hand = round.hands[seat]!;
  const wanted = wantedTraits(round);
  let previous: Card | undefined;
  for (const held of hand) {
    if (held === previous || cardObstacle(round, held, wanted)) continue;
    previous = held;
    const card = held.id;
    if (held.color) {
      moves.push({ type: 'play', seat, card });
    } else if (needsTarget(held, hand)) {
      for (const target of round.hands.keys()) {
        if (target === seat) continue;
        for (const color of COLORS) moves.push({ type: 'play', seat, card, color, target });
      }
    } else {
      for (const color of COLORS) moves.push({ type: 'play', seat, card, color });
    }
  }
}
