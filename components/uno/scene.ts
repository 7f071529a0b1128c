import type { Intent } from '../../channels/protocol.js';
import type { UnoMove, UnoState } from '../../channels/uno.js';
import type { Hand } from './hand.js';
import type { Menus } from './menus.js';
import type { Moves } from './moves.js';
import type { PopUps } from './pop-ups.js';
import type { Seating } from './seating.js';
import type { UnoStrings } from './strings.js';

/** What every template draws from. */
export interface Scene {
  /** The view of the seat whose hand is showing, or else the public one. */
  readonly state: UnoState;
  readonly text: UnoStrings;
  readonly number: (value: number) => string;
  readonly table: Table;
  readonly seating: Seating;
  readonly moves: Moves;
  readonly hand: Hand;
  readonly menus: Menus;
  readonly popUps: PopUps;
}

/** What the parts of a table can ask of it. */
export interface Table {
  readonly send: (intent: Intent<'uno'>) => void;
  /** Draws again, and says `news` to screen readers. */
  readonly update: (news?: string) => void;
  /** Draws again, and then moves the focus: by default to the primary control. */
  readonly focusOn: (selector?: string) => void;
  readonly find: (selector: string) => HTMLElement | null;
  /** Asks the model for a save, and downloads it. */
  readonly save: () => void;
}

export const nameOf = ({ players }: UnoState, seat: number) => players[seat]?.name ?? '';

export { findMove } from '../../channels/uno-common.js';

export const playsOf = ({ legal }: UnoState, card?: string) =>
  legal.filter(
    (move): move is UnoMove & { type: 'play' } => move.type === 'play' && move.card === card,
  );

export const isMyTurn = ({ phase, seat, turn }: UnoState) => phase === 'playing' && seat === turn;
