import { allowsChallenge } from '../../../channels/uno-house.js';
import type { UnoHouse } from '../../../channels/uno.js';
import type { Card } from '../cards.js';
import { drawCards } from '../drawing.js';
import { nextSeat, type Effect, type Round, type Stack, type StackKind } from '../round.js';
import { advance, missTurns, passOver } from '../turns.js';
import { evidenceOf } from './wild-draw4.js';

/** The most cards in a stack, and turns owed, that count. No deck gets near it. */
export const MAX_TURNS = 99;

const DRAW_CARDS = ['draw2', 'wild-draw4'];

/** The faces that start a stack. */
const STARTERS: Record<UnoHouse['stacking'], readonly string[]> = {
  off: [],
  draw2: ['draw2'],
  same: DRAW_CARDS,
  up: DRAW_CARDS,
  any: DRAW_CARDS,
  turns: [...DRAW_CARDS, 'skip'],
};

/** Whether this face starts a stack that can be added to. */
export const stacks = ({ stacking }: UnoHouse, face: string) => STARTERS[stacking].includes(face);

/** Whether the next seat must answer it: it starts a stack, or can be challenged. */
export const needsAnswer = (house: UnoHouse, face: string): face is StackKind =>
  stacks(house, face) || (face === 'wild-draw4' && allowsChallenge(house));

export function addsTo({ kind }: Stack, card: Card, { house, color }: Round): boolean {
  if (!stacks(house, kind)) return false;
  if (card.face === kind) return true;
  if (card.face === 'wild-draw4') return house.stacking === 'up' || house.stacking === 'any';
  return house.stacking === 'any' && card.face === 'draw2' && card.color === color;
}

/** The card starts a stack, adds to one or has deflected one, and the next seat must answer. */
export const sendStack: Effect = (round, play) => {
  const { seat: from, card } = play;
  const { house, stack } = round;
  const kind = card.face;
  if (!needsAnswer(house, kind)) {
    if (!stack) return;
    round.stack = { ...stack, from, evidence: null };
  } else if (!stack) {
    round.stack = { kind, from, size: 1, total: card.penalty, evidence: evidenceOf(round, play) };
  } else {
    const added = stack.size < MAX_TURNS ? 1 : 0;
    const total = stack.total + added * card.penalty;
    round.stack = { kind, from, size: stack.size + added, total, evidence: null };
  }
  moveStackOn(round);
  return 'done';
};

export function moveStackOn(round: Round): void {
  const { from, size, total } = round.stack!;
  advance(round);
  if (round.turn !== from) return;

  // Everyone else owed a turn, and a stack never faces the seat that last added to it.
  const seat = nextSeat(round);
  round.stack = null;
  round.history.push({ type: 'took-stack', seat });
  drawCards(round, seat, total, 'penalty');
  round.owed[seat] = Math.min(round.owed[seat]! + turnsFor(round.house, size), MAX_TURNS);
}

/** The turns that it costs to take a stack of this many cards. */
export const turnsFor = ({ stacking }: UnoHouse, size: number) => (stacking === 'turns' ? size : 1);

export function accept(round: Round): void {
  const { size, total } = round.stack!;
  round.stack = round.exposed = null;
  round.history.push({ type: 'accept', seat: round.turn });
  drawCards(round, round.turn, total, 'penalty');
  if (round.house.stacking === 'turns') missTurns(round, size);
  else passOver(round);
}
