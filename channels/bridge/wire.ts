import type { Details } from '../events.js';
import type { Game, Result } from '../protocol.js';

/** A `MessagePort`, a `Worker`, a Worker's own `self`, or a `BroadcastChannel`. */
export interface Port extends EventTarget {
  postMessage(message: unknown): void;
  start?(): void;
}

export type Side = 'model' | 'view';

/** The channel's events, and the `hello` with which the model's end says that it has started. */
interface Messages extends Details<Game> {
  'game-over': Result;
  hello: object;
}

/** One end of a port. */
export interface Wire {
  /** Throws if the detail is not plain data. */
  post<T extends keyof Messages>(this: void, topic: T, detail: Messages[T]): void;
  on<T extends keyof Messages>(this: void, topic: T, listener: (detail: Messages[T]) => void): void;
}

/** What an end does as its page or the far end comes and goes. */
export interface End {
  arrive(this: void): void;
  depart(this: void): void;
  /** The far end is gone. */
  bereave(this: void): void;
}

type Fields = Partial<Record<string, unknown>>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** An intent is not checked here: whatever it is, the model answers it. */
const isWellFormed: { [T in keyof Messages]?: (detail: Fields) => boolean } = {
  hello: () => true,
  join: (join) => typeof join.protocol === 'number',
  presence: ({ view, visible }) => typeof view === 'string' && typeof visible === 'boolean',
  state: (state) => typeof state.phase === 'string',
  status: (status) => typeof status.connected === 'boolean',
  saved: (save) => typeof save.format === 'string',
  refused: ({ error }) => isObject(error) && typeof error.code === 'string',
  'game-over': (result) => typeof result.score === 'number',
};

/**
 * A message names its game and its sender's side, so that a port can carry other traffic, and so
 * that the views on one `BroadcastChannel` do not hear each other.
 */
export function openWire(port: Port, game: Game, side: Side, signal: AbortSignal): Wire {
  const farSide = side === 'model' ? 'view' : 'model';
  return {
    post(topic, detail) {
      try {
        port.postMessage({ arcade: game, from: side, topic, detail });
      } catch (error) {
        // A `BroadcastChannel` that the page has closed throws, where other ports keep quiet.
        if ((error as Error).name !== 'InvalidStateError') throw error;
      }
    },
    on(topic, listener) {
      const hear = (event: Event) => {
        const { data } = event as MessageEvent<unknown>;
        if (!isObject(data) || data.arcade !== game || data.from !== farSide) return;
        if (data.topic !== topic) return;
        const check = isWellFormed[topic];
        if (!check || (isObject(data.detail) && check(data.detail))) listener(data.detail as never);
      };
      port.addEventListener('message', hear, { signal });
    },
  };
}
