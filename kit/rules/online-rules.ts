import type * as v from 'valibot';
import type { Entrant } from '../../channels/definition.js';
import type { Grace } from '../../channels/model-hooks.js';
import type { GameName, Intent, State } from '../../channels/protocol.js';

/** What an online room needs to know of a game. Two players who take turns need none of it. */
export interface OnlineRules<G extends GameName, S, Options extends v.ObjectEntries> {
  /** By default 2. */
  readonly minSeats?: number;
  /** By default `minSeats`. */
  readonly maxSeats?: number;
  /** The options that a room's host may set; by default none. List none that decides a secret. */
  readonly hostOptions?: readonly (keyof Options & string)[];
  /** The options that put these players in their seats. They override the host's. */
  seating?(players: readonly Entrant[]): object;
  /** The number of teams, or 0, by the host's options. Seat `n` is in team `n % teams`. */
  teams?(options: Readonly<Record<string, unknown>>): number;
  /** The seats that the game waits for. By default, those with a `legal` move, or the view's `turn`. */
  waitingFor?(state: S): readonly number[];
  /** Between rounds, the move that starts the next. From a player, it says that they are ready. */
  nextRound?(state: S): Intent<G> | null;
  /** A moment that one seat gets before this move of another counts. */
  grace?(state: S, move: Intent<G>): Grace | null;
  /** A move that must follow this one, and that the server makes at once to save a round trip. */
  followUp?(state: S, move: Intent<G>): Intent<G> | null;
  /** Equals `view`, but may reuse objects of earlier views, which a room then need not compare. */
  sharedView?(state: S, seat: number | null): State<G>;
}
