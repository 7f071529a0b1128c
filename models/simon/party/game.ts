import type { SimonEntrant, SimonVerdict } from '../../../channels/simon.js';
import type { Random } from '../../../kit/rules.js';
import type { SimonGame } from '../game.js';

export interface Seat {
  score: number;
  outIn: number | null;
  /** The rounds in a row that it has not answered. */
  passes: number;
  /** The moves repeated in this attempt. */
  step: number;
  /** Secret until the round is over. */
  verdict: SimonVerdict | null;
  /** With a verdict: until the others learn that it has answered. Without: until it passes. */
  waitMs: number | null;
}

/** The sequence is made and shown as for one player. Only the answering differs. */
export interface Party extends SimonGame {
  settings: SimonGame['settings'] & { readonly players: readonly SimonEntrant[] };
  seats: Seat[];
  repeated: number;
  attempt: number;
  /** How often everybody has failed this round. */
  failures: number;
  winners: number[];
  /** Apart from the sequence's, so that a seed gives the same one whoever plays. */
  botRandom: Random;
}

export const isParty = (game: SimonGame): game is Party => 'seats' in game;

export const isIn = ({ outIn }: Seat) => outIn === null;

/** As the others see it. */
export const isAnswering = ({ phase }: Party, seat: Seat) =>
  phase === 'listening' && isIn(seat) && (!seat.verdict || seat.waitMs !== null);

export const peopleOf = ({ settings }: Party) =>
  settings.players.flatMap(({ bot }, seat) => (bot ? [] : seat));
