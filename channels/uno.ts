import { NAME_LENGTH } from './names.js';
import type { Numbered, Seed } from './common.js';

/** What a set-up may hold. */
export const UNO_LIMITS = {
  minPlayers: 2,
  maxPlayers: 10,
  /** In code points. */
  nameLength: NAME_LENGTH,
  swapCards: 4,
  minHandSize: 2,
  maxHandSize: 12,
  /** Players times `handSize`. */
  dealtCards: 90,
  unoPenalty: 10,
  /** `mercy` is also 0, for off. */
  minMercy: 15,
  maxMercy: 50,
} as const;

export type UnoColor = 'red' | 'yellow' | 'green' | 'blue';
export type UnoSymbol = 'skip' | 'reverse' | 'draw2';
export type UnoWild = 'wild' | 'wild-draw4' | 'wild-swap';
export type UnoCard = `${UnoColor}-${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | UnoSymbol}` | UnoWild;

export type UnoRules = 'classic' | 'house-1' | 'house-2' | 'house-3';
export type UnoBotLevel = 'easy' | 'normal' | 'hard';
export type UnoPhase = 'menu' | 'playing' | 'round-over' | 'match-over';

/** 1 runs up the seats, -1 down. */
export type UnoDirection = 1 | -1;

/** A person, or with `bot` a computer player. */
export interface UnoEntrant {
  /** Not blank, and does not look like another player's. */
  readonly name: string;
  readonly bot?: UnoBotLevel;
}

/** The house rules. `rules` gives their starting values, and a set-up may override each. */
export interface UnoHouse {
  /** The cards dealt to each player. */
  readonly handSize: number;
  /** With a playable card, a player can neither draw nor pass. */
  readonly forcedPlay: boolean;
  /** A player who draws goes on drawing until a card is playable. */
  readonly drawUntilPlayable: boolean;
  /** What may follow a play in the same turn: cards of the same number, or any playable card. */
  readonly chains: 'off' | 'numbers' | 'any';
  /** Which draw cards can be answered with another. `turns` is House 3. */
  readonly stacking: 'off' | 'draw2' | 'same' | 'up' | 'any' | 'turns';
  /** A playable Reverse or Skip sends a stack on. */
  readonly deflect: boolean;
  /** A bluff can be challenged, is allowed, or is refused. */
  readonly wildDraw4: 'challenge' | 'free' | 'strict';
  /** A 7 swaps hands with a `target`, and a 0 passes every hand on. */
  readonly sevenZero: boolean;
  /** The very card that is on top may be played out of turn. */
  readonly jumpIn: boolean;
  /** The cards that a caught player draws. With 0, nobody is exposed. */
  readonly unoPenalty: number;
  /** Only a number can be a last card. */
  readonly numberFinish: boolean;
  /** A seat with this many cards is out of the round; 0 is off. */
  readonly mercy: number;
  /** Even seats play against odd ones. */
  readonly teams: boolean;
}

/**
 * What the New game form holds. It is valid as the options of `new-match`. Of the house rules it
 * has only those that were named.
 */
export interface UnoSetup extends Partial<UnoHouse> {
  readonly players: readonly UnoEntrant[];
  readonly rules: UnoRules;
  /** The number of Swap Hands cards. */
  readonly swapCards: number;
  /** The score that wins the match; 0 means one round. */
  readonly target: number;
}

/** A first round that is laid out and not dealt: for puzzles, stories and tests. */
export interface UnoPosition {
  readonly hands: readonly (readonly UnoCard[])[];
  /** Has no effect as a card. Without it, the opening card is turned from the pile. */
  readonly top?: UnoCard;
  /** The colour in force; by default that of `top`. On a wild without it, the first seat names one. */
  readonly color?: UnoColor;
  /** The next cards, first drawn first. Cards that are not named lie shuffled beneath. */
  readonly drawPile?: readonly UnoCard[];
  /** The first seat; by default 0. */
  readonly turn?: number;
  readonly direction?: UnoDirection;
}

/** With `players` or `position` a model starts dealt, and otherwise on the menu. */
export interface UnoOptions extends Partial<UnoSetup> {
  readonly seed?: Seed;
  /** Each game takes its seed from the player's date, and so is the same for everyone that day. */
  readonly daily?: boolean;
  readonly position?: UnoPosition;
}

/** What a seat can do. Seats are counted from 0. */
export type UnoMove = { readonly seat: number } & (
  | {
      readonly type: 'play';
      readonly card: UnoCard;
      /** Needed by every wild. */
      readonly color?: UnoColor;
      /** Needed by `wild-swap`, and with `sevenZero` by a 7, unless it is the last card. */
      readonly target?: number;
      /** Calls UNO with the play. It is ignored unless the play leaves one card. */
      readonly uno?: boolean;
    }
  | {
      readonly type: 'draw';
      /** With the house rule `drawUntilPlayable`, makes all of the turn's draws at once. */
      readonly untilPlayable?: boolean;
    }
  | { readonly type: 'pass' | 'accept' | 'challenge' | 'call-uno' | 'next-round' }
  | { readonly type: 'choose-color'; readonly color: UnoColor }
  | { readonly type: 'catch'; readonly target: number }
);

/** The intents that a seat may send for itself. */
export const UNO_MOVES: readonly UnoMove['type'][] = [
  'play',
  'draw',
  'pass',
  'accept',
  'challenge',
  'choose-color',
  'call-uno',
  'catch',
  'next-round',
];

export type UnoIntent =
  | UnoMove
  /**
   * Replaces any match. Options that are left out are those of the state's `setup`; but to name
   * `rules` is to drop its house rules.
   */
  | { readonly type: 'new-match'; readonly options?: UnoOptions }
  /** `leave` goes to the menu and keeps an unfinished match, which `continue` takes up again. */
  | { readonly type: 'continue' | 'leave' }
  /** Bots wait from `pause` until `resume`, or until the match leaves the table. It is not saved. */
  | { readonly type: 'pause' | 'resume' };

/** Why a card in hand cannot be played now. Playing it is refused with the same code. */
export type UnoObstacle =
  | 'wrong-phase'
  | 'not-your-turn'
  /** A wild opened the round, and its colour has yet to be named. */
  | 'choose-color-first'
  /** A Wild Draw Four or a stack faces the player, and this card does not add to it. */
  | 'answer-first'
  /** After a draw, only the drawn card may be played. */
  | 'not-drawn-card'
  /** It has neither the colour in force nor the top card's number or symbol. */
  | 'no-match'
  /** With `chains: 'numbers'`, only a card of the same number may follow. */
  | 'not-same-number'
  /** With `wildDraw4: 'strict'`, the hand holds a card of the colour in force. */
  | 'would-bluff'
  /** With `numberFinish`, the last card must be a number. */
  | 'number-finish'
  /** It is the card on top, but a stack is on, the seat owes a turn, or the turn has begun. */
  | 'cannot-jump-in'
  /** `mercy` has put the seat out until the next round. */
  | 'seat-out';

export type UnoErrorCode =
  | UnoObstacle
  | 'no-such-seat'
  | 'not-in-hand'
  /** The card needs a `color`, or a `target` that is another seat still in the round. */
  | 'color-needed'
  | 'target-needed'
  // The rules do not allow that move now.
  | 'cannot-draw'
  | 'cannot-pass'
  | 'nothing-to-accept'
  | 'cannot-challenge'
  | 'color-already-chosen'
  /** There is no UNO to call or catch. */
  | 'not-exposed'
  /** A seat tried to catch its partner. */
  | 'own-partner'
  /** There is no unfinished match. */
  | 'nothing-to-continue';

export type UnoDrawReason =
  /** The player's own `draw`. */
  | 'turn'
  /** A Draw Two, a Wild Draw Four or a stack. */
  | 'penalty'
  /** Their Wild Draw Four was challenged, and was a bluff. */
  | 'bluff'
  /** They challenged a Wild Draw Four that was none. */
  | 'challenge'
  /** They did not call UNO. */
  | 'caught';

/** Something that `seat` did, or that happened to them. A move is followed by its effects. */
export type UnoEvent = Numbered & { readonly seat: number } & (
    | {
        /** `seat` dealt, and turned up `card`. */
        readonly type: 'deal';
        readonly card: UnoCard;
      }
    /** `color` is the colour in force after the play. */
    | { readonly type: 'play'; readonly card: UnoCard; readonly color: UnoColor }
    | { readonly type: 'choose-color'; readonly color: UnoColor }
    | {
        readonly type: 'draw';
        readonly reason: UnoDrawReason;
        readonly count: number;
        /** Empty for all but the seat that drew. */
        readonly cards: readonly UnoCard[];
      }
    | {
        readonly type: 'swap';
        readonly target: number;
        /** The hand that `seat` gave, and the one that they got. Empty for all but these two. */
        readonly gave: readonly UnoCard[];
        readonly got: readonly UnoCard[];
      }
    | {
        /** `seat` played a 0, and every hand went to the next seat that is in. */
        readonly type: 'rotate';
        readonly direction: UnoDirection;
        /** The hand that the viewer gave, and the one that they got. Empty in the public view. */
        readonly gave: readonly UnoCard[];
        readonly got: readonly UnoCard[];
      }
    /** The Reverse or Skip that `seat` has just played sends the stack to `target`. */
    | { readonly type: 'deflect'; readonly target: number }
    | { readonly type: 'challenge'; readonly target: number; readonly bluff: boolean }
    | { readonly type: 'catch'; readonly target: number }
    | {
        readonly type:
          | 'pass'
          | 'accept'
          | 'call-uno'
          /** `seat` turned the direction round. */
          | 'reverse'
          /** `seat` was passed over. */
          | 'skipped'
          /** `seat` paid a turn that they owed (House 3). */
          | 'missed-turn'
          /** A stack came round to its last player, and `seat` had to take it (House 3). */
          | 'took-stack'
          /** The discards became the draw pile, since `seat` needed a card. */
          | 'reshuffle'
          /** `seat` took the turn with the card on top. Its `play` follows. */
          | 'jump-in'
          /** `mercy` put `seat` out of the round. */
          | 'out'
          /** `seat` won the round: with their last card, as the last seat in, or on points. */
          | 'went-out'
          | 'last-in'
          | 'stalemate';
      }
  );

export interface UnoPlayer {
  readonly name: string;
  /** Null for a person. */
  readonly bot: UnoBotLevel | null;
  /** The number of cards in hand. */
  readonly cards: number;
  readonly score: number;
  /** Turns still to be missed (House 3). */
  readonly owed: number;
  /** Whether `mercy` has put the seat out of this round. */
  readonly out?: boolean;
  /** Null without `teams`. With them, `score` is the team's total. */
  readonly team?: 0 | 1 | null;
}

/** A Wild Draw Four or a stack that the seat on turn must answer. */
export interface UnoThreat {
  /** Its last card, leaving out any that deflected it. */
  readonly kind: 'skip' | 'draw2' | 'wild-draw4';
  /** The seat that last added to it, or deflected it. */
  readonly from: number;
  /** The price of `accept`: cards drawn, and turns missed, the present one included. */
  readonly cards: number;
  readonly turns: number;
  /** What `cards` becomes if a challenge fails; null when it cannot be challenged. */
  readonly cardsIfChallengeFails: number | null;
}

/** The hand that a challenger is shown, as it was after the play. */
export interface UnoChallengedHand {
  /** Whose hand it is. */
  readonly seat: number;
  readonly hand: readonly UnoCard[];
  /** The colour in force before the Wild Draw Four; a card of it makes a bluff. */
  readonly color: UnoColor;
  readonly bluff: boolean;
}

export interface UnoRoundScore {
  readonly round: number;
  readonly winner: number;
  readonly points: number;
  /** Absent if the winner went out. */
  readonly ending?: 'last-in' | 'stalemate';
}

/** A hand at the end of a round, and what it is worth to the winner: 0 if it is on their side. */
export interface UnoCountedHand {
  readonly cards: readonly { readonly card: UnoCard; readonly points: number }[];
  readonly points: number;
}

/** On the menu there is no table: lists are empty, counts 0, and what can be null is null. */
export interface UnoState {
  /** Whose view this is; null for the public one. */
  readonly seat: number | null;
  readonly phase: UnoPhase;
  /** What New game opens on: this match's set-up, the last one, or one person and three bots. */
  readonly setup: UnoSetup;
  readonly rules: UnoRules;
  /** The value in force of every house rule. */
  readonly house?: UnoHouse;
  readonly target: number;
  /** Tells one match from another. A match keeps it through rounds, saves and reloads. */
  readonly matchId?: string | null;
  /** Whether the computer players wait for `resume`. */
  readonly paused?: boolean;
  /** Counted from 1. */
  readonly round: number;
  readonly players: readonly UnoPlayer[];
  /** Keeps its last value once a round is over. */
  readonly turn: number;
  readonly direction: UnoDirection;
  readonly top: UnoCard | null;
  /** The colour in force; null until that of an opening wild is named. */
  readonly color: UnoColor | null;
  /** The discard pile, from the bottom up to `top`. */
  readonly discards: readonly UnoCard[];
  /** The number of cards in the draw pile. */
  readonly drawPile: number;
  /** The cards that the seat on turn draws on `accept`; null when nothing faces them. */
  readonly stack: number | null;
  /** `stack` in full. */
  readonly threat: UnoThreat | null;
  /** The seat that has one card and has not called UNO, while it can be caught. */
  readonly exposed: number | null;
  /** Whether the seat on turn has played and may go on, so that `pass` ends a chain. */
  readonly chaining: boolean;
  /** Whether a player draws until they can play: a view may repeat `draw` while it is legal. */
  readonly drawsUntilPlayable: boolean;

  /** Sorted by colour, then by number or symbol, wilds last. Empty in the public view. */
  readonly hand: readonly UnoCard[];
  /** For each card of `hand`, why it cannot be played now, or null if it can. */
  readonly obstacles: readonly (UnoObstacle | null)[];
  /** The card that this seat has just drawn, until it plays or passes. */
  readonly drawn: UnoCard | null;
  /** In the challenger's view alone, until their next move. */
  readonly challenged: UnoChallengedHand | null;
  /** Every complete move that this seat could send now, each once, without the `uno` flag. */
  readonly legal: readonly UnoMove[];

  /**
   * The round as this seat saw it, oldest first; of a very long round, the last 500 events or more.
   * Ids go on rising through rounds and new matches. `load` and `continue` bring their own.
   */
  readonly history: readonly UnoEvent[];
  /** The finished rounds, oldest first; at most the last 1,000. */
  readonly rounds: readonly UnoRoundScore[];
  /** Once the round is over, every hand, by seat. Its winner and total are the last of `rounds`. */
  readonly counted: readonly UnoCountedHand[] | null;
  /** The seat that won the match. */
  readonly winner: number | null;
}

export interface UnoResult {
  readonly game: 'uno';
  /** The winner's score. */
  readonly score: number;
  /** The winner's seat. With teams, the partner who won the last round. */
  readonly winner: number;
  /** By seat. */
  readonly scores: readonly number[];
}

export interface UnoProtocol {
  intent: UnoIntent;
  state: UnoState;
  result: UnoResult;
  errorCode: UnoErrorCode;
}
