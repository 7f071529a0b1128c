import type { DebrisProtocol } from './debris.js';
import type { Look } from './looks.js';
import type { SimonProtocol } from './simon.js';
import type { UnoProtocol } from './uno.js';

export type { Numbered, Seed } from './common.js';

/** The version of the events' shapes. Adding a field or an event does not change it. */
export const PROTOCOL = 1;

/** The pace of a game in real time. Seeds and replays depend on it. */
export const TICKS_PER_SECOND = 60;

/**
 * The types of every game, by its name. A game of your own adds `{ intent, state, result,
 * errorCode }` here by module augmentation, and its models and events are then typed.
 */
export interface Games {
  simon: SimonProtocol;
  debris: DebrisProtocol;
  uno: UnoProtocol;
}

/** The games that come with the kit. */
export type Game = 'simon' | 'debris' | 'uno';

/** Those, and any that a program has added to `Games`. */
export type GameName = keyof Games;

/** A game's types. */
export interface Protocol {
  readonly intent: { readonly type: string };
  readonly state: object;
  readonly result: { readonly game: string; readonly score: number };
  readonly errorCode: string;
}

/** The name of a game that is not in `Games`. It carries the types that its rules give. */
export type TypedName<Name extends string = string, P extends Protocol = Protocol> = Name & {
  readonly '~types': P;
};

/** What every generic type takes: a name in `Games`, or `typeof game.name`. */
export type AnyGame = GameName | TypedName;

type TypesOf<G extends AnyGame> = G extends GameName
  ? Games[G]
  : G extends TypedName
    ? G['~types']
    : never;

/** What a view or a page can ask of a game. */
export type Intent<G extends AnyGame = Game> =
  | TypesOf<G>['intent']
  | { readonly type: 'save' }
  | { readonly type: 'pause' | 'resume' | 'continue' }
  | {
      readonly type: 'load';
      readonly save: string | object;
      /** Refuses a good save with `would-discard`, if it would replace an unfinished game. */
      readonly keepUnfinished?: boolean;
    };

/** All that a view knows of a game. */
export type State<G extends AnyGame = Game> = TypesOf<G>['state'];

/** The detail of `game-over`. */
export type Result<G extends AnyGame = Game> = TypesOf<G>['result'];

/** A snapshot of a whole game, as plain JSON. */
export interface Save<G extends AnyGame = Game> {
  readonly format: 'arcade-elements';
  readonly version: number;
  readonly game: G;
  readonly [field: string]: unknown;
}

export type SaveErrorCode =
  'save-too-large' | 'save-unreadable' | 'save-other-game' | 'save-too-new' | 'save-impossible';

/** The codes that any game can answer with. */
export type CommonErrorCode =
  | SaveErrorCode
  | 'bad-intent'
  | 'bad-option'
  | 'wrong-phase'
  | 'would-discard'
  | 'not-allowed'
  | 'unsupported-protocol'
  | 'over-limit'
  /** A move from afar that has counted already, or that another has overtaken. */
  | 'stale-state'
  /** Online: the server cannot be reached, so nothing was sent. */
  | 'not-connected'
  | 'internal-error';

export type ErrorCode<G extends AnyGame = Game> = CommonErrorCode | TypesOf<G>['errorCode'];

/** `code` is for programs; `message` is English, for developers. */
export interface Problem<Code extends string = ErrorCode> {
  readonly code: Code;
  readonly message: string;
  /** With `internal-error`, from `send`: what the rule threw. */
  readonly cause?: unknown;
}

export type Outcome<G extends AnyGame = Game> =
  { readonly ok: true } | { readonly ok: false; readonly error: Problem<ErrorCode<G>> };

/** The detail of `G-refused`. Nothing has changed. */
export interface Refusal<G extends AnyGame = Game> {
  /** A copy of what was sent, or null if it was not plain data. */
  readonly intent: unknown;
  readonly error: Problem<ErrorCode<G>>;
}

/** The detail of `G-status`: what is not the game. */
export interface Status {
  readonly protocol: number;
  /** False once the model has left the channel. */
  readonly connected: boolean;
  /** The score of the last finished game with these options, or null before the first. */
  readonly last: number | null;
  /** Counts a game in progress too, and one that was quit. */
  readonly best: number | null;
  /** The best before the present game, or the one just ended. A score above it is a new best. */
  readonly toBeat?: number | null;
  /** Whether there is an unfinished match for the intent `continue`. */
  readonly canContinue: boolean;
  /** Whether scores and matches outlive the page. */
  readonly saving: boolean;
  /** True from when storing this game pushed the oldest unfinished one out, until the next game. */
  readonly droppedOldest?: boolean;
  /** True while a bot cannot be fetched or reached. A simpler one moves, and each turn asks again. */
  readonly simplerBot?: boolean;
  readonly daily?: DailyStatus;
  readonly error: Problem<'bad-option' | 'storage-unavailable'> | null;
  /** Only on a seat's channel, in a room or behind a bridge. Null for a spectator. */
  readonly seat?: number | null;
  /** In a room: the seats of people who are not connected. */
  readonly away?: readonly number[];
  /** In a room: each seat's colour and face. A seat with none has its default. */
  readonly looks?: readonly (Look | null)[];
  /** In a room: the address of each signed player's picture, by seat. */
  readonly pictures?: readonly (string | null)[];
  /** In a room: the seats of people for whom a bot is playing, or has just moved. */
  readonly standIns?: readonly number[];
  /** In a room: the seats that are ready for the next round. */
  readonly ready?: readonly number[];
  /** In a room, with `connected: false`: the game goes on, and the client is trying to get back. */
  readonly cutOff?: boolean;
  /** In a replay: the view only shows the game, and offers no moves and no menus. */
  readonly watching?: boolean;
  /** With `watching`: how many times faster than it was played. 0 while the replay stands still. */
  readonly speed?: number;
}

/** Days are the player's own dates, written as 2026-12-31. */
export interface DailyStatus {
  /** The day of the game on show. A game keeps the day on which it began. */
  readonly day: string;
  /** The days in a row on which a daily game was finished. */
  readonly streak: number;
  /** The day that a new game would play, if that is not `day`. */
  readonly today?: string;
  /** The day of the game that `continue` would play, if that is not today. */
  readonly unfinished?: string;
}

/** The detail of `G-join`. */
export interface Join {
  readonly protocol: number;
}

/** The detail of `G-presence`. */
export interface Presence {
  readonly view: string;
  readonly visible: boolean;
}

/** The status of a channel with no model on it. */
export const NO_MODEL: Status = {
  protocol: PROTOCOL,
  connected: false,
  last: null,
  best: null,
  canContinue: false,
  saving: false,
  error: null,
};
