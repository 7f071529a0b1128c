import type { SimonPartyState, SimonPlayer } from '../../../channels/simon.js';
import type { Look } from '../../../kit/elements.js';
import type { SimonStrings } from '../strings.js';
import type { PartyText } from './words.js';

export interface Contestant extends SimonPlayer {
  readonly seat: number;
  readonly look: Look;
  readonly picture?: string | null;
  /** Whether this screen is theirs alone. */
  readonly isYou: boolean;
  readonly isAway: boolean;
}

/** What a party's screens draw from. */
export interface Scene {
  /** That of the seat at this screen, or else the public one. */
  readonly state: SimonPartyState;
  readonly players: readonly Contestant[];
  /** Whether several people answer at this screen, one after another. */
  readonly isShared: boolean;
  /** Whether this screen is showing the sequence. It may be behind the state. */
  readonly isShowing: boolean;
  /** The moves shown or, after that, pressed. */
  readonly moves: number;
  readonly text: Required<SimonStrings>;
  readonly words: PartyText;
  readonly number: (value: number) => string;
}

/** Those whom the round just ended has put out. */
export const justOut = (players: readonly Contestant[]) =>
  players.filter(({ verdict, outIn }) => verdict && outIn !== null);
