// What a room's client and the server say to each other: JSON, over HTTP and then a socket.
import type { Patch } from './patch.js';
import type { GameName, Problem, Result } from './protocol.js';
import type { PredictorMessage, TickerMessage } from './real-time.js';
import type {
  PlayerOptions,
  RoomCommand,
  RoomConnection,
  RoomErrorCode,
  RoomReaction,
  RoomState,
} from './room.js';

/** The version of these shapes. Adding a field or a message does not change it. */
export const ROOM_PROTOCOL = 1;

/** Colyseus's type for every message; ours is inside the JSON. */
export const FRAME_TYPE = 0;

/** `taken-over` answers only a client that comes back by itself. */
export type WireErrorCode = RoomErrorCode | 'taken-over';

/** The answer to `POST /rooms` and `POST /rooms/join`. */
export interface Ticket {
  /** Colyseus's seat reservation, which opens the socket. */
  readonly reservation: object;
  /** A new room's host gets theirs here. */
  readonly token?: string;
}

export type WireCommand =
  | RoomCommand
  | { readonly type: 'start' }
  | { readonly type: 'leave' }
  | ({ readonly type: 'sit'; readonly identity?: string } & Omit<PlayerOptions, 'identity'>);

export type ClientMessage =
  | PredictorMessage
  /** `version` is that of the state on which the move was made. `count` numbers a client's moves. */
  | {
      readonly type: 'move';
      readonly version: number;
      readonly count: number;
      readonly intent: unknown;
    }
  | { readonly type: 'command'; readonly id: number; readonly command: WireCommand }
  | { readonly type: 'ping' }
  | { readonly type: 'pong' };

export type ServerMessage =
  | TickerMessage
  | {
      readonly type: 'welcome';
      /** The types of intent that a seat may send. */
      readonly moves: readonly string[];
      readonly messageBytes: number;
      /** The `count` of this client's last move that was made. It sends the later ones again. */
      readonly made: number;
    }
  | { readonly type: 'token'; readonly token: string }
  /** Patches to the `Shared` and the `Own` that this socket last got. `now` is the server's clock. */
  | { readonly type: 'update'; readonly now: number; readonly shared?: Patch; readonly own?: Patch }
  | {
      readonly type: 'refused';
      readonly intent: unknown;
      readonly count?: number;
      readonly error: Problem<string>;
    }
  | { readonly type: 'reply'; readonly id: number; readonly error?: Problem<WireErrorCode> }
  | ({ readonly type: 'reaction' } & RoomReaction)
  /** Only for a client that asked for a `heartbeat`, and must then answer. */
  | { readonly type: 'ping' }
  | { readonly type: 'pong' }
  /** The last message to a client that is not to come back. */
  | { readonly type: 'end'; readonly connection: FinalConnection }
  /** The last message to a client whose place went while it opened the socket. */
  | { readonly type: 'turned-away'; readonly error: Problem<WireErrorCode> };

export type FinalConnection = Exclude<RoomConnection, 'connected' | 'cut-off'>;

/** Its deadlines are on the server's clock. */
export type SharedRoomState = Omit<
  RoomState,
  'connection' | 'lagging' | 'id' | 'seat' | 'result' | 'onTurn'
> & {
  /** Null for the seats of `turn`, as at most moves. */
  readonly onTurn: RoomState['onTurn'] | null;
};

/** What everyone in a room may know. */
export interface Shared {
  readonly room: SharedRoomState;
  /** Rises with every change to the game, across matches and restarts. */
  readonly version: number;
  /** The game's public state; null in the lobby, and for a client that predicts. */
  readonly view: object | null;
  /** The seat for whose person a bot made the last move, as at a timeout. */
  readonly playedFor: number | null;
}

/** What one client may know besides. */
export interface Own {
  readonly id: number | null;
  readonly seat: number | null;
  /** Turns the public state into this seat's. Left out where the seat has no state of its own. */
  readonly secrets?: Patch;
  /** Where turns are secret: what tells of this seat's own, in place of the shared fields. */
  readonly room?: Pick<SharedRoomState, 'onTurn' | 'turn' | 'seats'>;
  readonly playedFor?: number;
  readonly result: Result<GameName> | null;
}
