import type { AnyGame, Game, Intent, Outcome, Result, Save, State } from './protocol.js';
import type { Replay } from './replay.js';

/** A game's rules and state. It has no DOM and no clock: time is an input. */
export interface Model<G extends AnyGame = Game> {
  readonly game: G;
  /** Applies an intent, or refuses it. Never throws. */
  send(intent: Intent<G>): Outcome<G>;
  /** Lets time pass. For whole milliseconds, only the total matters. */
  advance(ms: number): void;
  /** When time next matters; null while only an intent can change anything. */
  wakeInMs(): number | null;
  /** Plain data: all that this seat may see, and nothing else. */
  view(seat?: number | null): State<G>;
  save(): Save<G>;
  /** Null until the game is won or lost. With it, `connect` sends `game-over` and keeps scores. */
  result?(): Result<G> | null;
  /** The seats that get a state of their own, after the public one. */
  seats?(): readonly number[];
  /** The game that has just been won or lost, from its start; otherwise null. */
  replay?(): Replay<G> | null;
}
