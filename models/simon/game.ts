import type { SimonEvent, SimonLetter, SimonPhase } from '../../channels/simon.js';
import type { Random } from '../../kit/rules.js';
import type { Settings } from './options.js';

/** A stretch of the sequence. In `classic` mode it is one move, with no text. */
export interface ScriptLetter extends SimonLetter {
  /** On the last letter of a word or of the message: all of it. */
  readonly says?: string;
}

/** All of a game, as plain data. It goes into a save as it is. */
export interface SimonGame {
  settings: Settings;
  /** The page gave a mode, so the player has no choice. */
  readonly modeIsFixed?: true;
  random: Random;
  phase: SimonPhase;
  paused?: true;
  /** The letters that the sequence is taken from, at least as far as this round. */
  script: ScriptLetter[];
  /** The letters before this one were earned in earlier games, and are no part of the sequence. */
  firstLetter: number;
  round: number;
  /** While showing: 0 is the lead-in, then flashes and gaps take turns. After: the moves repeated. */
  step: number;
  /** What is left of this step of the showing, or of the rest. */
  waitMs: number;
  events: SimonEvent[];
  /** The longest sequence repeated, in a party. Alone, that follows from the round. */
  repeated?: number;
}

export const isInProgress = ({ phase }: SimonGame) => phase !== 'idle' && phase !== 'lost';

/** A page's own secret needs `morse`, so it fixes the mode too. */
export const canSetMode = ({ modeIsFixed, settings }: SimonGame) =>
  !modeIsFixed && settings.message === undefined && settings.words === undefined;
