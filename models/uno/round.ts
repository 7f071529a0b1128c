import type {
  UnoCard,
  UnoColor,
  UnoDirection,
  UnoEvent,
  UnoHouse,
  UnoThreat,
} from '../../channels/uno.js';
import type { Random } from '../../kit/rules.js';
import type { Card } from './cards.js';

type WithoutId<Event> = Event extends unknown ? Omit<Event, 'id'> : never;

/** An event with its secrets, and without its id, which its place in the history gives. */
export type Happening =
  | WithoutId<Exclude<UnoEvent, { type: 'rotate' }>>
  | {
      readonly type: 'rotate';
      readonly seat: number;
      readonly direction: UnoDirection;
      /** Each of these seats gave the hand at the same index to the seat after it. */
      readonly seats: readonly number[];
      readonly hands: readonly (readonly UnoCard[])[];
    };

/** A card that has just been put down. */
export interface Play {
  readonly seat: number;
  readonly card: Card;
  readonly colorBefore: UnoColor;
  readonly target: number;
  readonly uno: boolean;
}

/** `done` if no later effect applies. */
export type EffectResult = 'done' | void;

/** One thing that a card may do. It does nothing for a card, or a house, that it is not about. */
export type Effect = (round: Round, play: Play) => EffectResult;

/** A hand just after it played a Wild Draw Four, and the colour in force before that. */
export interface Evidence {
  readonly seat: number;
  readonly hand: readonly Card[];
  readonly color: UnoColor;
}

export type StackKind = UnoThreat['kind'];

/** What faces the seat on turn: a stack, or a lone Wild Draw Four. */
export interface Stack {
  /** The face of the last card that was added. */
  readonly kind: StackKind;
  /** The seat that last added to it, or deflected it. */
  readonly from: number;
  readonly size: number;
  total: number;
  /** Null if it cannot be challenged. */
  evidence: Evidence | null;
}

/** The cards on the table, and whose move it is. Lists other than piles are by seat. */
export interface Round {
  readonly house: UnoHouse;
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
  /** The seats that mercy has put out. */
  readonly out: number[];
  /** How often the draw pile has been refilled. */
  refills: number;
  /** The seats that have passed with nothing to draw, since the last play. */
  passed: number[];
  winner: number | null;
  readonly history: Happening[];
}

/** A round in which nothing has happened yet. Every round is made here, so all have one shape. */
export const createRound = (
  house: UnoHouse,
  random: Random,
  hands: Card[][],
  drawPile: Card[],
): Round => ({
  house,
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
  out: [],
  refills: 0,
  passed: [],
  winner: null,
  history: [],
});

export const topCard = ({ discards }: Round) => discards[discards.length - 1]!;

export const seatsIn = ({ hands, out }: Round) => hands.length - out.length;

/** The next seat that is in, after the one on turn; with `way` -1, before it. */
export function nextSeat({ turn, direction, hands, out }: Round, way = 1): number {
  let seat = turn;
  do seat = (seat + direction * way + hands.length) % hands.length;
  while (out.includes(seat));
  return seat;
}

/** The seats that are in, from the one on turn, in the direction of play. */
export const seatsFromTurn = ({ turn, direction, hands, out }: Round) =>
  hands
    .map((_, step) => (turn + direction * step + hands.length) % hands.length)
    .filter((seat) => !out.includes(seat));

export function endRound(round: Round, winner: number, how: 'went-out' | 'last-in' | 'stalemate') {
  round.stack = round.chain = round.drawn = round.exposed = null;
  round.owed.fill(0);
  round.winner = winner;
  round.history.push({ type: how, seat: winner });
}

/** Null unless `value` is a seat at this table. */
export const toSeat = ({ hands }: Round, value: unknown) =>
  typeof value === 'number' && hands[value] ? value | 0 : null;
