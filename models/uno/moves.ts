import * as v from 'valibot';
import type { UnoErrorCode, UnoMove } from '../../channels/uno.js';
import type { IntentOf } from '../../kit/rules.js';
import { callUno, catchExposed } from './calling-uno.js';
import { findCard, toColor } from './cards.js';
import { challenge } from './challenge.js';
import { canDraw, canPass, cardObstacle, needsTarget, turnObstacle } from './legal.js';
import { playCard } from './playing.js';
import { toSeat, type Round } from './round.js';
import { accept } from './stacking.js';
import { drawOnTurn, pass } from './turns.js';

/** A wrong seat, card, colour or target has an error code of its own, which the move gives. */
const checkedByTheMove = v.optional(v.unknown());

export const MOVE_FIELDS = {
  seat: checkedByTheMove,
  card: checkedByTheMove,
  color: checkedByTheMove,
  target: checkedByTheMove,
  uno: v.nullish(v.boolean()),
};

export type MoveFields = Omit<IntentOf<{ move: typeof MOVE_FIELDS }>, 'type'>;

/** Makes a move in a round that is being played; or, having changed nothing, says why not. */
export type Move = (round: Round, seat: number, intent: MoveFields) => UnoErrorCode | void;

const otherSeat = (round: Round, seat: number, value: unknown) =>
  value === seat ? null : toSeat(round, value);

const play: Move = (round, seat, intent) => {
  const hand = round.hands[seat]!;
  const card = findCard(intent.card);
  if (!card || !hand.includes(card)) return 'not-in-hand';
  const obstacle = cardObstacle(round, card);
  if (obstacle) return obstacle;
  const color = card.color ?? toColor(intent.color);
  if (!color) return 'color-needed';
  const target = needsTarget(card, hand) ? otherSeat(round, seat, intent.target) : seat;
  if (target === null) return 'target-needed';
  return playCard(round, card, color, target, intent.uno === true);
};

const chooseColor: Move = (round, seat, intent) => {
  if (round.color) return 'color-already-chosen';
  if (seat !== round.turn) return 'not-your-turn';
  const color = toColor(intent.color);
  if (!color) return 'color-needed';
  round.color = color;
  round.history.push({ type: 'choose-color', seat, color });
};

const catchMove: Move = (round, seat, intent) => {
  const target = otherSeat(round, seat, intent.target);
  if (target === null) return 'target-needed';
  return target === round.exposed ? catchExposed(round, seat) : 'not-exposed';
};

/** Once a round is over, the match makes this move itself. */
export const nextRound: Move = () => 'wrong-phase';

const onTurn =
  (move: Move): Move =>
  (round, seat, intent) =>
    turnObstacle(round, seat) ?? move(round, seat, intent);

export const MOVES = new Map<string, Move>(
  Object.entries({
    play: onTurn(play),
    draw: onTurn((round) => (canDraw(round) ? drawOnTurn(round) : 'cannot-draw')),
    pass: onTurn((round) => (canPass(round) ? pass(round) : 'cannot-pass')),
    accept: onTurn((round) => (round.stack ? accept(round) : 'nothing-to-accept')),
    challenge: onTurn((round) => (round.stack?.evidence ? challenge(round) : 'cannot-challenge')),
    'choose-color': chooseColor,
    'call-uno': (round, seat) => (round.exposed === seat ? callUno(round, seat) : 'not-exposed'),
    catch: catchMove,
    'next-round': nextRound,
  } satisfies Record<UnoMove['type'], Move>),
);
