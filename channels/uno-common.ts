// What both an Uno model and its views need, and neither may take from the other.
import { houseOf } from './uno-house.js';
import type { UnoMove, UnoSetup, UnoState } from './uno.js';

export const DEFAULT_SETUP: UnoSetup = {
  players: [
    { name: 'Player' },
    { name: 'Bolt', bot: 'normal' },
    { name: 'Nova', bot: 'normal' },
    { name: 'Pixel', bot: 'normal' },
  ],
  rules: 'classic',
  swapCards: 1,
  target: 500,
};

/** A seat's own fields, as the public view has them. */
export const noSecrets = () => ({
  seat: null,
  hand: [],
  obstacles: [],
  drawn: null,
  challenged: null,
  legal: [],
});

/** The state on the menu, where there is no table. */
export const emptyTable = (setup: UnoSetup): UnoState => ({
  phase: 'menu',
  setup,
  rules: setup.rules,
  house: houseOf(setup),
  target: setup.target,
  matchId: null,
  paused: false,
  round: 0,
  players: [],
  turn: 0,
  direction: 1,
  top: null,
  color: null,
  discards: [],
  drawPile: 0,
  stack: null,
  threat: null,
  exposed: null,
  chaining: false,
  drawsUntilPlayable: false,
  history: [],
  rounds: [],
  counted: null,
  winner: null,
  ...noSecrets(),
});

export const findMove = <Type extends UnoMove['type']>({ legal }: UnoState, type: Type) =>
  legal.find((move): move is UnoMove & { type: Type } => move.type === type);
