import type { Details, Envelope } from '../events.js';
import type { GameName } from '../protocol.js';
import type { GameOver } from '../replay.js';

/** A `MessagePort`, a `Worker`, a Worker's own `self`, or a `BroadcastChannel`. */
export interface Port extends EventTarget {
  postMessage(message: unknown): void;
  start?(): void;
}

export type Side = 'model' | 'view';

/** The channel's events, and the bridge's own messages. */
interface Messages extends Details<GameName> {
  'game-over': GameOver;
  /** The model's end has started. */
  hello: object;
  ping: object;
  pong: object;
}

/** One end of a port. */
export type Wire = ReturnType<typeof openWire>;

/** What an end does as its page or the far end comes and goes. */
export interface End {
  open(this: void): void;
  close(this: void): void;
  onPeerClosed(this: void): void;
}

type Listener<Detail> = (detail: Detail, envelope?: Envelope) => void;
type Fields = Partial<Record<string, unknown>>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** An intent is not checked here: whatever it is, the model answers it. */
const isWellFormed: { [T in keyof Messages]?: (detail: Fields) => boolean } = {
  join: (join) => typeof join.protocol === 'number',
  presence: ({ view, visible }) => typeof view === 'string' && typeof visible === 'boolean',
  state: (state) => !Array.isArray(state) && Object.keys(state).length > 0,
  status: (status) => typeof status.connected === 'boolean',
  saved: (save) => typeof save.format === 'string',
  refused: ({ error }) => isObject(error) && typeof error.code === 'string',
  'game-over': (result) => typeof result.score === 'number',
};

/**
 * A message names its game and its sender's side, so that a port can carry other traffic, and so
 * that the views on one `BroadcastChannel` do not hear each other. `heard` is called for each.
 */
export function openWire(
  port: Port,
  { game, side, signal }: { game: GameName; side: Side; signal: AbortSignal },
  heard: () => void,
) {
  const farSide = side === 'model' ? 'view' : 'model';
  const listeners = new Map<unknown, Listener<never>>();

  function receive(event: Event) {
    const { data } = event as MessageEvent<unknown>;
    if (!isObject(data) || data.arcade !== game || data.from !== farSide) return;
    heard();
    const listener = listeners.get(data.topic);
    if (!listener) return;
    const check = isWellFormed[data.topic as keyof Messages];
    if (check && !(isObject(data.detail) && check(data.detail))) return;
    listener(data.detail as never, isObject(data.envelope) ? data.envelope : undefined);
  }

  port.addEventListener('message', receive, { signal });

  return {
    /** Throws if the detail is not plain data. */
    post<T extends keyof Messages>(topic: T, detail: Messages[T], envelope?: Envelope) {
      try {
        port.postMessage({ arcade: game, from: side, topic, detail, envelope });
      } catch (error) {
        // A `BroadcastChannel` that the page has closed throws, where other ports keep quiet.
        if ((error as Error).name !== 'InvalidStateError') throw error;
      }
    },
    on<T extends keyof Messages>(topic: T, listener: Listener<Messages[T]>) {
      listeners.set(topic, listener);
    },
  };
}
