import type { Numbered, Seed } from './common.js';

export type SimonPad = 'red' | 'blue';
export type SimonMode = 'morse' | 'classic';
export type SimonPhase = 'idle' | 'showing' | 'listening' | 'resting' | 'lost';

export interface SimonOptions {
  readonly seed?: Seed;
  /** Each game takes its seed from the date in UTC, and so is the same for everyone that day. */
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
}

export type SimonIntent =
  | { readonly type: 'start' }
  | { readonly type: 'press'; readonly pad: SimonPad }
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

export interface SimonState {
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

export interface SimonResult {
  readonly game: 'simon';
  /** The longest sequence repeated. */
  readonly score: number;
  readonly decoded: string;
  readonly finished: boolean;
}

export interface SimonProtocol {
  intent: SimonIntent;
  state: SimonState;
  result: SimonResult;
  errorCode: never;
}
