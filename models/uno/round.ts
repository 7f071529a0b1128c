import type { UnoColor, UnoDirection, UnoEvent } from '../../channels/uno.js';
import type { Random } from '../../kit/rules.js';
import type { Card } from './cards.js';
import type { Switches } from './rule-sets.js';

/** An event with its secrets, and without its id, which its place in the history gives. */
export type Happening<Event = UnoEvent> = Event extends unknown ? Omit<Event, 'id'> : never;

/** A hand just after it played a Wild Draw Four, and the colour in force before that. */
export interface Evidence {
  readonly seat: number;
  readonly hand: readonly Card[];
  readonly color: UnoColor;
}

/** What faces the seat on turn. Its kind is the top card's; outside House 3 it is one card. */
export interface Stack {
  /** The seat that last added to it. */
  readonly from: number;
  readonly size: number;
  total: number;
  /** Null if it cannot be challenged. */
  evidence: Evidence | null;
}

/** The cards on the table, and whose move it is. Lists other than piles are by seat. */
export interface Round {
  readonly rules: Switches;
  readonly random: Random;
  readonly hands: Card[][];
  /** In both piles the top card is last. */
  drawPile: Card[];
  readonly discards: Card[];
  color: UnoColor | null;
  turn: number;
  direction: UnoDirection;
  /** The card that the seat on turn has just drawn. */
  drawn: Card | null;
  stack: Stack | null;
  /** During a chain, the seats that are passed over if they are next when it ends. */
  chain: number[] | null;
  readonly owed: number[];
  exposed: number | null;
  /** What each challenger is being shown. */
  readonly shown: (Evidence | null)[];
  /** The seat that went out. */
  winner: number | null;
  readonly history: Happening[];
}

/** A round in which nothing has happened yet. Every round is made here, so all have one shape. */
export const createRound = (
  rules: Switches,
  random: Random,
  hands: Card[][],
  drawPile: Card[],
): Round => ({
  rules,
  random,
  hands,
  drawPile,
  discards: [],
  color: null,
  turn: 0,
  direction: 1,
  drawn: null,
  stack: null,
  chain: null,
  owed: hands.map(() => 0),
  exposed: null,
  shown: hands.map(() => null),
  winner: null,
  history: [],
});

export const topCard = ({ discards }: Round) => discards[discards.length - 1]!;

/** The seat after the one on turn; with `way` -1, the one before it. */
export const nextSeat = ({ turn, direction, hands }: Round, way = 1) =>
  (turn + direction * way + hands.length) % hands.length;

/** Null unless `value` is a seat at this table. */
export const toSeat = ({ hands }: Round, value: unknown) =>
  typeof value === 'number' && hands[value] ? value | 0 : null;
