import type * as v from 'valibot';
import type { AnyGame, Intent, State } from '../../channels/protocol.js';
import type { Entrant } from './players.js';

/** `seat` gets `ms`, from the last move, to act first. */
export interface Grace {
  readonly seat: number;
  readonly ms: number;
}

/** What an online room needs to know of a game. With `players`, most games need none of it. */
export interface OnlineRules<G extends AnyGame, S, Options extends v.ObjectEntries> {
  /** By default `players.min`, or else 2. */
  readonly minSeats?: number;
  /** By default `players.max`, or else `minSeats`. */
  readonly maxSeats?: number;
  /** The options that a room's host may set; by default none. List none that decides a secret. */
  readonly hostOptions?: readonly (keyof Options & string)[];
  /** The options that put these players in their seats. They override the host's. */
  seating?(players: readonly Entrant[]): object;
  /** The number of teams, or 0, by the host's options. Seat `n` is in team `n % teams`. */
  teams?(options: Readonly<Record<string, unknown>>): number;
  /** The turn timer that a room opens with, from 5 to 600. By default 60. */
  readonly turnSeconds?: number;
  /** The seats that the game waits for. By default, those with a `legal` move, or the view's `turn`. */
  waitingFor?(state: S): readonly number[];
  /**
   * Whether each seat is told only of its own turn. By default, where trial games show that the
   * seats with a `legal` move depend on a secret; never, with `waitingFor`.
   */
  readonly secretTurns?: boolean;
  /** Whether the seat on turn is half-way through it. A stand-in then finishes it at once. */
  midTurn?(state: S): boolean;
  /** Between rounds, the move that starts the next. From a player, it says that they are ready. */
  nextRound?(state: S): Intent<G> | null;
  /** A moment that one seat gets before this move of another counts. */
  grace?(state: S, move: Intent<G>): Grace | null;
  /** A move that must follow this one, and that the server makes at once to save a round trip. */
  followUp?(state: S, move: Intent<G>): Intent<G> | null;
  /**
   * Equals `view`, but may reuse objects of earlier views, which a room then need not compare.
   * `publicView` is what it has just given for this state and no seat, if it has.
   */
  sharedView?(state: S, seat: number | null, publicView?: State<G>): State<G>;

  /**
   * Each client runs the rules ahead of the server, at 60 ticks a second. The game needs a `clock`,
   * and can have no secrets: every client gets its whole state.
   */
  readonly predict?: boolean;
  /**
   * With `predict`: the intent that has the rules themselves play a seat whose person is away, or
   * give it back; null if that is so already. Such rules also play the seats of bots.
   */
  standIn?(state: S, seat: number, isAway: boolean): Intent<G> | null;
  /**
   * With `predict`: the intent that puts a latecomer into the next seat, or into a bot's; null while
   * that would not be safe.
   */
  join?(state: S, seat: number, player: Entrant): Intent<G> | null;
  /** With `predict`: the fields of a view in which `x`, `y` and `angle` glide. By default, all. */
  readonly smooth?: readonly (keyof State<G> & string)[];
  /** With `predict`: the size of a field whose edges meet, so that a glide takes the short way. */
  wrap?(state: S): { readonly x: number; readonly y: number };
}
