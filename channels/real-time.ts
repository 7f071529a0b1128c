// What a predicting client and its room say to each other. The frequent messages are bare lists,
// so that each way takes under a kilobyte a second.

/** An intent by its number; with the intent itself, where that number is new. */
export type Coded = readonly [code: number, intent?: unknown];

/** From a client: an input, and the tick at which it has predicted it. */
export type InputMessage = readonly [tick: number, ...Coded];

/** A seat's or the host's input, `ahead` ticks after the message's own. */
export type RelayedInput = readonly [ahead: number, ...Coded];

/**
 * From the server: the game has reached `tick`, and these inputs are new. A number among them is
 * the checksum of the state at that tick.
 */
export type TicksMessage = readonly [tick: number, ...(RelayedInput | number)[]];

export type PredictorMessage =
  | InputMessage
  /** Asks for a snapshot, and from then on for ticks in place of states. */
  | { readonly type: 'sync' }
  /** Asks for states again. */
  | { readonly type: 'unsync' }
  /** Asks for the game's time, and says that the player is there. `at` is the client's clock. */
  | { readonly type: 'time'; readonly at: number };

/** The whole game, for a client that joins, returns or has drifted. */
export interface SnapshotMessage {
  readonly type: 'snapshot';
  readonly tick: number;
  readonly options: object;
  /** As `devalue` writes it, since JSON would lose a `Map` or an `Infinity`. */
  readonly state: string;
  /** The inputs whose tick is yet to come. */
  readonly inputs: readonly { readonly tick: number; readonly intent: unknown }[];
  /** The last input of each type that the server has from this client's seat, as JSON. */
  readonly latest: readonly string[];
}

export interface TimeMessage {
  readonly type: 'time';
  readonly at: number;
  /** The game's time when the question came. It is still to come in a countdown, and null in a wait. */
  readonly ms: number | null;
  /** Changes whenever the game's clock stops or starts, which outdates all earlier answers. */
  readonly run: number;
}

export type TickerMessage = TicksMessage | SnapshotMessage | TimeMessage;
