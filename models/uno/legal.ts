import type { UnoMove, UnoObstacle } from '../../channels/uno.js';
import { COLORS, type Card } from './cards.js';
import { hasCardsToDraw } from './drawing.js';
import { mustDrawAgain } from './house/draw-until-playable.js';
import { mustPlay } from './house/forced-play.js';
import { canJumpIn, jumpInObstacle } from './house/jump-in.js';
import { onSameSide } from './house/teams.js';
import { canPlay, cardObstacle, playableCards } from './playable.js';
import { topCard, type Round } from './round.js';
import { needsTarget } from './swap-hands.js';

/** Why `seat` cannot take a turn now, or null if it can. */
export function turnObstacle(round: Round, seat: number): UnoObstacle | null {
  if (round.winner !== null) return 'wrong-phase';
  if (round.out.includes(seat)) return 'seat-out';
  if (seat !== round.turn) return 'not-your-turn';
  return round.color ? null : 'choose-color-first';
}

/** Why `seat` cannot play this card of its hand now, on turn or off it; or null if it can. */
export function playObstacle(round: Round, seat: number, card: Card): UnoObstacle | null {
  const obstacle = turnObstacle(round, seat);
  if (obstacle === 'not-your-turn') return jumpInObstacle(round, seat, card);
  return obstacle ?? cardObstacle(round, card);
}

export function canDraw(round: Round): boolean {
  if (round.stack || round.chain) return false;
  return round.drawn ? mustDrawAgain(round) : hasCardsToDraw(round) && !mustPlay(round);
}

export function canPass(round: Round): boolean {
  if (round.stack) return false;
  if (round.chain) return true;
  if (round.drawn) return !mustPlay(round) && !mustDrawAgain(round);
  return !hasCardsToDraw(round) && !canPlay(round);
}

/** Every move that `seat` has in a round that is being played. */
export function legalMoves(round: Round, seat: number): UnoMove[] {
  const moves: UnoMove[] = [];
  const obstacle = turnObstacle(round, seat);
  if (obstacle === 'seat-out') return moves;
  if (!obstacle) {
    for (const card of playableCards(round)) moves.push(...playsOf(round, seat, card));
    if (canDraw(round)) moves.push({ type: 'draw', seat });
    if (canPass(round)) moves.push({ type: 'pass', seat });
    if (round.stack) moves.push({ type: 'accept', seat });
    if (round.stack?.evidence) moves.push({ type: 'challenge', seat });
  } else if (obstacle === 'choose-color-first') {
    for (const color of COLORS) moves.push({ type: 'choose-color', seat, color });
  } else if (canJumpIn(round, seat)) {
    moves.push(...playsOf(round, seat, topCard(round)));
  }

  const { exposed } = round;
  if (exposed === seat) moves.push({ type: 'call-uno', seat });
  else if (exposed !== null && !onSameSide(round.house, seat, exposed)) {
    moves.push({ type: 'catch', seat, target: exposed });
  }
  return moves;
}

/** A card's play with each colour and target that it can take. */
function playsOf(round: Round, seat: number, card: Card): UnoMove[] {
  const type = 'play';
  const plays: (UnoMove & { type: 'play' })[] = card.color
    ? [{ type, seat, card: card.id }]
    : COLORS.map((color) => ({ type, seat, card: card.id, color }));
  if (!needsTarget(round, seat, card)) return plays;
  return [...round.hands.keys()]
    .filter((target) => target !== seat && !round.out.includes(target))
    .flatMap((target) => plays.map((move) => ({ ...move, target })));
}
