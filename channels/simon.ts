import type { BotLevel, Numbered, Seed } from './common.js';

export type SimonPad = 'red' | 'blue';
export type SimonMode = 'morse' | 'classic';
export type SimonPhase = 'idle' | 'showing' | 'listening' | 'resting' | 'lost';

/** A person or, with `bot`, a computer player. */
export interface SimonEntrant {
  readonly name: string;
  readonly bot?: BotLevel;
}

export interface SimonOptions {
  readonly seed?: Seed;
  /** Each game takes its seed from the player’s own date, and so is the same for everyone that day. */
  readonly daily?: boolean;
  /**
   * `morse` spells words: Red is a dot and Blue a dash. `classic` is random. Without it, and
   * without `message` and `words`, the game opens on `morse` and the player may choose.
   */
  readonly mode?: SimonMode;
  /** The page's own secret in `morse` mode, up to 200 characters. */
  readonly message?: string;
  /** The page's own secret words in `morse` mode, each as `message`, in place of the game's. */
  readonly words?: readonly string[];
  /** 2 to 10 make the game a party, which the last one in wins. */
  readonly players?: readonly SimonEntrant[];
}

export type SimonIntent =
  | { readonly type: 'start' }
  | {
      readonly type: 'press';
      readonly pad: SimonPad;
      /** Needed in a party. */
      readonly seat?: number;
      /** In a party: the state's `attempt`, so that a late press never counts for a later one. */
      readonly attempt?: number;
      /** In a party: which move this is, from 0, so that a press can safely be sent again. */
      readonly step?: number;
    }
  /** In a party: gives no answer this time. A room sends it for someone whose time is up. */
  | { readonly type: 'pass'; readonly seat: number }
  | { readonly type: 'set-mode'; readonly mode: SimonMode };

/** An earned letter, with any spaces and codeless characters that follow it. */
export interface SimonLetter {
  readonly text: string;
  /** Dots and dashes, such as `.-`. */
  readonly code: string;
}

/** A press, and what came of it: nothing more, a letter, a whole word, or the game's end. */
export interface SimonEvent extends Numbered {
  readonly type: 'press' | 'letter' | 'word' | 'lose';
  readonly pad: SimonPad;
}

export type SimonVerdict = 'right' | 'wrong' | 'passed';

/** What everybody knows of a party's player. */
export interface SimonPlayer extends SimonEntrant {
  /** The longest sequence that they have repeated. */
  readonly score: number;
  /** The round that put them out; null while they are in. */
  readonly outIn: number | null;
  /** Whether the round is waiting for them. */
  readonly answering: boolean;
  /** How they did. It is null until the round is over, and for one who was out before it. */
  readonly verdict: SimonVerdict | null;
}

/** What a seat alone knows of its answer. */
export interface SimonAnswer {
  /** The moves repeated so far. */
  readonly step: number;
  /** Null while the answer is not finished. */
  readonly verdict: SimonVerdict | null;
}

/** What a party adds to the state. */
export interface SimonParty {
  /** Whose state this is; null for the public one. */
  readonly seat: number | null;
  readonly players: readonly SimonPlayer[];
  /** Counts this game's showings. It runs ahead of `round` once a round has been played again. */
  readonly attempt: number;
  /**
   * The flashes so far, from which a view that is late can show them all. After the showing, only
   * a seat that is still answering has them.
   */
  readonly shown: readonly SimonPad[];
  /** From the start of one flash to that of the next. */
  readonly moveMs: number;
  /** Null in the public state, and for a seat that has no part in this round. */
  readonly answer: SimonAnswer | null;
  /** Empty until the game is over. */
  readonly winners: readonly number[];
}

export interface SimonState extends Partial<SimonParty> {
  readonly phase: SimonPhase;
  /** While true, time stands and the pads take no presses. The phase is kept. */
  readonly paused?: boolean;
  /** The sequence's length. */
  readonly round: number;
  /** The pad that the computer is showing. */
  readonly lit: SimonPad | null;
  /** How long a flash lasts in this round. */
  readonly flashMs: number;
  /** The share of the sequence repeated, 0 to 100. */
  readonly progress: number;
  /** The letters earned so far. */
  readonly decoded: string;
  readonly mode: SimonMode;
  /** Whether the page has left the mode to the player, who sends `set-mode` between games. */
  readonly canSetMode?: boolean;
  /** `decoded`, letter by letter. */
  readonly letters: readonly SimonLetter[];
  /** The word or message that was last finished, until the next letter is earned. */
  readonly says: string | null;
  /** Whether the page's message, or without one the first word, has been spelled out. */
  readonly finished: boolean;
  /** After a loss, the pad that was right. */
  readonly expected: SimonPad | null;
  /** The last few presses, oldest first. */
  readonly events: readonly SimonEvent[];
}

export type SimonPartyState = SimonState & SimonParty;

export interface SimonResult {
  readonly game: 'simon';
  /** The longest sequence repeated. */
  readonly score: number;
  readonly decoded: string;
  readonly finished: boolean;
  /** In a party: the seats that won. There are none if nobody was left to answer. */
  readonly winners?: readonly number[];
  /** In a party: each seat's longest sequence. */
  readonly scores?: readonly number[];
}

export interface SimonProtocol {
  intent: SimonIntent;
  state: SimonState;
  result: SimonResult;
  errorCode: never;
}
