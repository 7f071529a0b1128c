import type { BotLevel, Bots } from './bots.js';
import type { DefinedModel } from './model.js';
import type { GameName } from './protocol.js';
import type { Replay } from './replay.js';

/** All that a bridge needs to know of a game. */
export interface GameMoves<G extends GameName = GameName> {
  readonly name: G;
  /** The types of intent that a seat may send for itself. */
  readonly moves: readonly string[];
}

/** What `defineGame` gives, and what a model element, `bridge` and the server take. */
export interface GameDefinition<
  G extends GameName = GameName,
  Options = object,
> extends GameMoves<G> {
  /** A new model. Throws on a bad option, naming it. */
  create(this: void, options?: Options): DefinedModel<G>;
  /** A model that goes on from a save. Throws an error that names the cause. */
  restore(this: void, save: string | object): DefinedModel<G>;
  /** The game's own computer players, for `connect`. */
  readonly bots?: Bots<G>;
  /** @internal */
  readonly online: OnlineSetup;
  /** @internal */
  readonly replayMigrations?: readonly ((replay: Replay) => Replay)[];
}

/** A person or, with `bot`, a computer player. */
export interface Entrant {
  readonly name: string;
  readonly bot?: BotLevel;
}

/** What a room needs before there is a match: the game's `online` rules, with their defaults. */
export interface OnlineSetup {
  readonly minSeats: number;
  readonly maxSeats: number;
  readonly hostOptions: readonly string[];
  seating(players: readonly Entrant[]): object;
  teams(options: Readonly<Record<string, unknown>>): number;
}
