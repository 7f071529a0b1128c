import * as v from 'valibot';
import { UNO_LIMITS, type UnoErrorCode, type UnoMove } from '../../channels/uno.js';
import { wholeNumber, type IntentOf } from '../../kit/rules.js';
import { findCard } from './cards.js';
import { challenge } from './challenge.js';
import { jumpIn } from './house/jump-in.js';
import { accept } from './house/stacking.js';
import { onSameSide } from './house/teams.js';
import { callUno, catchExposed } from './house/uno-penalty.js';
import { canDraw, canPass, playObstacle, turnObstacle } from './legal.js';
import { playCard } from './playing.js';
import { toSeat, type Round } from './round.js';
import { cardIdSchema, colorSchema } from './schemas.js';
import { needsTarget } from './swap-hands.js';
import { drawOnTurn, pass } from './turns.js';

/**
 * A wrong seat, card, colour or target counts as left out. The move then gives that field's own error
 * code, or does without it; and a replay records nothing but what the rules know.
 */
const ifValid = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.optional(schema), undefined);

const seatSchema = wholeNumber(0, UNO_LIMITS.maxPlayers - 1);

export const MOVE_FIELDS = {
  seat: ifValid(seatSchema),
  card: ifValid(cardIdSchema),
  color: ifValid(colorSchema),
  target: ifValid(seatSchema),
  uno: v.nullish(v.boolean()),
  untilPlayable: v.nullish(v.boolean()),
};

export type MoveIntent = IntentOf<Record<UnoMove['type'], typeof MOVE_FIELDS>>;

/** Makes a move in a round that is being played; or, having changed nothing, says why not. */
type Move = (round: Round, seat: number, intent: MoveIntent) => UnoErrorCode | void;

/** Null unless `value` is another seat that is in. */
function otherSeat(round: Round, seat: number, value: unknown) {
  const other = toSeat(round, value);
  return other === null || other === seat || round.out.includes(other) ? null : other;
}

const play: Move = (round, seat, intent) => {
  const card = findCard(intent.card);
  if (!card || !round.hands[seat]!.includes(card))
    return turnObstacle(round, seat) ?? 'not-in-hand';
  const obstacle = playObstacle(round, seat, card);
  if (obstacle) return obstacle;
  const color = card.color ?? intent.color;
  if (!color) return 'color-needed';
  const target = needsTarget(round, seat, card) ? otherSeat(round, seat, intent.target) : seat;
  if (target === null) return 'target-needed';
  if (seat !== round.turn) jumpIn(round, seat);
  return playCard(round, card, color, target, intent.uno === true);
};

const chooseColor: Move = (round, seat, { color }) => {
  if (round.color) return 'color-already-chosen';
  if (seat !== round.turn) return 'not-your-turn';
  if (!color) return 'color-needed';
  round.color = color;
  round.history.push({ type: 'choose-color', seat, color });
};

const catchMove: Move = (round, seat, intent) => {
  const target = otherSeat(round, seat, intent.target);
  if (target === null) return 'target-needed';
  if (onSameSide(round.house, seat, target)) return 'own-partner';
  return target === round.exposed ? catchExposed(round, seat) : 'not-exposed';
};

const onTurn =
  (move: Move): Move =>
  (round, seat, intent) =>
    turnObstacle(round, seat) ?? move(round, seat, intent);

/** The moves within a round. */
export const MOVES: Record<Exclude<UnoMove['type'], 'next-round'>, Move> = {
  play,
  draw: onTurn((round) => (canDraw(round) ? drawOnTurn(round) : 'cannot-draw')),
  pass: onTurn((round) => (canPass(round) ? pass(round) : 'cannot-pass')),
  accept: onTurn((round) => (round.stack ? accept(round) : 'nothing-to-accept')),
  challenge: onTurn((round) => (round.stack?.evidence ? challenge(round) : 'cannot-challenge')),
  'choose-color': chooseColor,
  'call-uno': (round, seat) => (round.exposed === seat ? callUno(round, seat) : 'not-exposed'),
  catch: catchMove,
};
