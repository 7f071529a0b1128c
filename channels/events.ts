import type { GameName, Intent, Join, Presence, Refusal, Save, State, Status } from './protocol.js';
import type { GameOver } from './replay.js';

/** What each event on a game's channel carries. The event's name is `<game>-<topic>`. */
export interface Details<G extends GameName> {
  join: Join;
  presence: Presence;
  intent: Intent<G>;
  state: State<G>;
  status: Status;
  saved: Save<G>;
  refused: Refusal<G>;
}

export type Topic = keyof Details<GameName>;

type Names = { [G in GameName]: { [T in Topic]: [G, T] }[Topic] }[GameName];

/** Every event of every channel, by name. */
export type ChannelEventMap = {
  [Name in Names as `${Name[0]}-${Name[1]}`]: CustomEvent<Details<Name[0]>[Name[1]]>;
} & { 'game-over': CustomEvent<GameOver> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merged into the DOM's maps
  interface GlobalEventHandlersEventMap extends ChannelEventMap {}
}

/** One party's hold on a game's channel. */
export interface Line<G extends GameName> {
  emit<T extends Topic>(this: void, topic: T, detail: Details<G>[T]): void;
  /** Anyone can dispatch on a channel, so a detail's type is a claim, not a check. */
  on<T extends Topic>(this: void, topic: T, listener: (detail: Details<G>[T]) => void): void;
  /**
   * Removes the listeners, and silences `emit`. Called from inside a listener, it also stops the
   * event, which later listeners would hear after the news that overtook it.
   */
  close(this: void): void;
  readonly signal: AbortSignal;
}

export function openLine<G extends GameName>(channel: EventTarget, game: G): Line<G> {
  const closer = new AbortController();
  const { signal } = closer;
  let inFlight: Event | undefined;
  return {
    signal,
    emit(topic, detail) {
      if (signal.aborted) return;
      const outer = inFlight;
      channel.dispatchEvent((inFlight = new CustomEvent(`${game}-${topic}`, { detail })));
      inFlight = outer;
    },
    on(topic, listener) {
      const hear = (event: Event) => listener((event as CustomEvent<never>).detail);
      channel.addEventListener(`${game}-${topic}`, hear, { signal });
    },
    close() {
      closer.abort();
      inFlight?.stopImmediatePropagation();
    },
  };
}

export function emitGameOver(channel: EventTarget, detail: GameOver) {
  channel.dispatchEvent(new CustomEvent('game-over', { detail, bubbles: true, composed: true }));
}
