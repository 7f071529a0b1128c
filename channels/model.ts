import type { Hosting } from './hosting.js';
import type { Game, GameName, Intent, Outcome, Save, State } from './protocol.js';

/** A game's rules and state. It has no DOM and no clock: time is an input. */
export interface Model<G extends GameName = Game> {
  readonly game: G;
  /** Applies an intent, or refuses it and changes nothing. Never throws. */
  send(intent: Intent<G>): Outcome<G>;
  /** Lets time pass. For whole milliseconds, only the total matters. */
  advance(ms: number): void;
  /** When time next matters; null while only an intent can change anything. */
  wakeInMs(): number | null;
  /** Plain data: all that this seat may see, and nothing else. */
  view(seat?: number | null): State<G>;
  save(): Save<G>;
  /** @internal */
  readonly hosting?: Hosting<G>;
}
