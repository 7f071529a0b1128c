// An online room, as a page sees it. The game itself travels on the room's ordinary channel.
import type { Look } from './looks.js';
import { NAME_LENGTH } from './names.js';
import type { GameName, Problem, Result } from './protocol.js';

export const ROOM_LIMITS = {
  /** In code points. */
  nameLength: NAME_LENGTH,
  codeLength: 6,
  /** A turn timer is 0, for none, or within these. */
  minTurnSeconds: 5,
  maxTurnSeconds: 600,
} as const;

/** Letters only, so that a code can be read aloud, and no vowels, so that it spells nothing. */
export const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';

/** A code as people type it, such as `bcd-fgh`, in its clean form; null if it cannot be one. */
export function parseRoomCode(typed: unknown): string | null {
  if (typeof typed !== 'string' || typed.length > 100) return null;
  const code = typed.toUpperCase().replace(/[\s.,-]/g, '');
  const isCode = [...code].every((letter) => CODE_LETTERS.includes(letter));
  return isCode && code.length === ROOM_LIMITS.codeLength ? code : null;
}

export const REACTIONS = ['thumbs-up', 'laugh', 'wow', 'oops', 'well-played', 'hurry'] as const;

export type Reaction = (typeof REACTIONS)[number];

export type RoomBotLevel = 'easy' | 'normal' | 'hard';

/** In `over`, the finished match stays on the channel. */
export type RoomPhase = 'lobby' | 'playing' | 'over';

export type RoomConnection =
  | 'connected'
  /** The client is trying to get back. The channel says `connected: false` and takes no moves. */
  | 'cut-off'
  // The rest are final.
  /** The same token has joined from elsewhere. Joining with it again takes the seat back. */
  | 'taken-over'
  /** By the host. */
  | 'removed'
  /** By `leave()` or `close()`. */
  | 'left'
  /** The room no longer exists, or no longer takes this client. */
  | 'closed';

/** Someone who has a name in a room. */
export interface RoomMember {
  /** Stays the same when seats are reordered. Commands name a player by it. */
  readonly id: number;
  readonly name: string;
  readonly look: Look;
  /** Whether the host site vouches for the name. */
  readonly signed: boolean;
  /** The address of a signed player's picture. */
  readonly picture: string | null;
  /** A person who is not connected, and may come back. */
  readonly away: boolean;
}

export interface RoomSeat extends RoomMember {
  /** Null for a person. */
  readonly bot: RoomBotLevel | null;
  /** A person who has left the match for good, or was removed from it. */
  readonly left: boolean;
  /** Whether a bot plays for this person: they are away, have left, or keep running out of time. */
  readonly standIn: boolean;
  /** For the next round or, in `over`, for a rematch. */
  readonly ready: boolean;
  /** Null without teams. It follows from the order of the seats and the game's options. */
  readonly team: number | null;
}

/** Someone who watches, and sits down at the next match that has a free seat. */
export type RoomLatecomer = RoomMember;

export interface RoomDeadline {
  /** By this device's `Date.now()`. */
  readonly endsAt: number;
  readonly durationMs: number;
}

export interface RoomState {
  readonly code: string;
  readonly game: string;
  readonly phase: RoomPhase;
  /** The number of matches that have been started. */
  readonly match: number;
  readonly connection: RoomConnection;
  /** In a real-time match: whether the connection is slow enough to spoil it. */
  readonly lagging?: boolean;
  /** This client's id among `seats` or `latecomers`; null for a spectator without a name. */
  readonly id: number | null;
  /** This client's seat; null while it watches. */
  readonly seat: number | null;
  /** The host's id; null while there is nobody. */
  readonly host: number | null;
  /** Whether the room takes nobody new. */
  readonly locked: boolean;
  /** In the order of play: the index is the seat. */
  readonly seats: readonly RoomSeat[];
  readonly latecomers: readonly RoomLatecomer[];
  /** The number of clients that watch, latecomers included. */
  readonly spectators: number;
  readonly minSeats: number;
  readonly maxSeats: number;
  /** Whether the game has computer players. */
  readonly hasBots: boolean;
  /** Whether the game is one that clients predict. It has no turns. */
  readonly realTime?: boolean;
  /** The game's options that the host has set, such as Uno's house rules. */
  readonly options: Readonly<Record<string, unknown>>;
  /** In the lobby, why the match cannot start yet; otherwise null. */
  readonly obstacle: Problem<'too-few-players' | 'bad-option'> | null;
  /** The time for a turn; 0 for no limit. */
  readonly turnSeconds: number;
  /** The seats for whose move the game waits, with or without a timer. Where turns are secret, only your own. */
  readonly onTurn: readonly number[];
  /** While a turn is being timed. At its end, a bot makes the move. */
  readonly turn: (RoomDeadline & { readonly seats: readonly number[] }) | null;
  /**
   * Between rounds: the next starts at its end, or once everyone present is ready. In real time,
   * before play starts or goes on.
   */
  readonly countdown: RoomDeadline | null;
  /** In `over`, the detail of the match's `game-over`. Only its players get the `replay`. */
  readonly result?: Result<GameName> | null;
}

export type RoomCommand =
  // The host's, in the lobby.
  /** Replaces all options. */
  | { readonly type: 'set-options'; readonly options: object }
  | { readonly type: 'add-bot'; readonly level?: RoomBotLevel }
  /** Every seat's id, once. */
  | { readonly type: 'order'; readonly ids: readonly number[] }
  // The host's, in any phase.
  /** They stay out of this room. In mid-match, a bot plays the seat to the end. */
  | { readonly type: 'remove'; readonly id: number }
  | { readonly type: 'make-host'; readonly id: number }
  | { readonly type: 'lock'; readonly locked: boolean }
  /** The seat of someone who is away or has left goes to the latecomer with this id. */
  | { readonly type: 'give-seat'; readonly seat: number; readonly id: number }
  | { readonly type: 'set-timer'; readonly seconds: number }
  /** Back to the lobby. It abandons a match in progress. */
  | { readonly type: 'lobby' }
  // A seated player's.
  /** Between rounds. The game's own move, such as Uno's `next-round`, says the same. */
  | { readonly type: 'ready' }
  /** In `over`. It starts once everyone present has asked, or at the host's `start()`. */
  | { readonly type: 'rematch' }
  /** Takes the seat back from the bot that stands in after two timeouts. So does any move. */
  | { readonly type: 'resume' }
  // Anyone's.
  /** A spectator takes a seat: now in the lobby, and otherwise at the next match. */
  | { readonly type: 'sit'; readonly name?: string }
  /** Needs a name. No two players have one colour, while there are enough. */
  | { readonly type: 'set-look'; readonly look: Look }
  /** Needs a name. */
  | { readonly type: 'react'; readonly reaction: Reaction };

export type RoomErrorCode =
  /** No answer from the server. */
  | 'unreachable'
  | 'origin-not-allowed'
  /** The server cannot reach its database just now. */
  | 'unavailable'
  /** This client is cut off, or has left. */
  | 'not-connected'
  | 'unsupported-protocol'
  | 'unknown-game'
  | 'no-such-room'
  /** The room plays another game than the one that was asked for. The error's `game` names it. */
  | 'other-game'
  | 'room-locked'
  /** The host has removed this player from the room. */
  | 'removed'
  | 'banned'
  | 'bad-identity'
  | 'identity-expired'
  | 'identity-required'
  | 'bad-token'
  | 'bad-name'
  | 'name-taken'
  | 'bad-option'
  | 'bad-command'
  | 'not-host'
  | 'not-allowed'
  | 'wrong-phase'
  | 'too-few-players'
  /** No seat for another bot. */
  | 'room-full'
  | 'too-many-spectators'
  | 'too-many-rooms'
  | 'too-many-guesses'
  /** Too many messages, or too large a one. */
  | 'over-limit'
  | 'internal-error';

/** What a room's promises reject with. `code` is for programs; `message` is for developers. */
export class RoomError extends Error {
  override name = 'RoomError';
  /** With `other-game`, the room's. */
  game?: string;
  /** The seconds until a limit or an outage may be over. */
  retryAfter?: number;

  constructor(
    readonly code: RoomErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** The detail of a room's `reaction` event. */
export interface RoomReaction {
  readonly id: number;
  readonly name: string;
  /** Null for a latecomer. */
  readonly seat: number | null;
  readonly reaction: Reaction;
}

export interface RoomEventMap {
  /** `state` is a new object, which is also the detail. */
  change: CustomEvent<RoomState>;
  reaction: CustomEvent<RoomReaction>;
}

/** What `createRoom` and `joinRoom` give. */
export interface Room extends EventTarget {
  readonly code: string;
  /** Takes the seat back, so it is a secret. Null for a spectator without a name. */
  readonly token: string | null;
  /** Null for a spectator. It changes when the host reorders the seats. */
  readonly seat: number | null;
  readonly state: RoomState;
  /** The game's channel. It has no `G-state` while the room is in the lobby. */
  readonly channel: EventTarget;
  /** Starts a match, from the lobby or after the last one. Only the host may. */
  start(): Promise<void>;
  /** Resolves once the command is stored, and `state` shows it. */
  send(command: RoomCommand): Promise<void>;
  /** Gives up the seat and the token. */
  leave(): Promise<void>;
  /** Disconnects and keeps the seat, as closing the tab does. */
  close(): void;

  addEventListener<Type extends keyof RoomEventMap>(
    type: Type,
    listener: (event: RoomEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<EventTarget['addEventListener']>): void;
}

/** A JWT from the host site, or a function that gives a fresh one, or none for a guest. */
export type Identity = string | (() => MaybeToken | Promise<MaybeToken>);

type MaybeToken = string | null | undefined;

/** Who asks for a place in a room. */
export interface PlayerOptions {
  /** A guest's. A signed player's comes from their `identity`. */
  readonly name?: string;
  /** A JWT from the host site, or a function that gives a fresh one each time. */
  readonly identity?: Identity | null;
  /** The secret by which the server knows a guest again. In a page, by default the browser's. */
  readonly key?: string;
  /** The colour and face that the player would like. */
  readonly look?: Look;
  /** The rules of your own real-time games. In a page, by default those of their model elements. */
  readonly games?: readonly { readonly name: string }[];
}

export interface CreateRoomOptions extends PlayerOptions {
  readonly game: string;
  /** The game's options. The server supplies the players and the seed. */
  readonly options?: object;
}

/** A token takes its seat back; a name or an identity takes one; with none, the client watches. */
export interface JoinRoomOptions extends PlayerOptions {
  readonly token?: string | null;
  /** Takes no seat, even with an `identity`. */
  readonly watch?: boolean;
  /** Refuses a room of any other game. */
  readonly game?: string;
}
