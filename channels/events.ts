import type {
  AnyGame,
  GameName,
  Intent,
  Join,
  Presence,
  Refusal,
  Result,
  Save,
  State,
  Status,
} from './protocol.js';
import type { GameOver } from './replay.js';
import type { Party } from './seats.js';

/** What each event on a game's channel carries. The event's name is `<game>-<topic>`. */
export interface Details<G extends AnyGame> {
  join: Join;
  presence: Presence;
  intent: Intent<G>;
  state: State<G>;
  status: Status;
  saved: Save<G>;
  refused: Refusal<G>;
}

export type Topic = keyof Details<GameName>;

type Pairs<G> = G extends unknown ? { [T in Topic]: [G, T] }[Topic] : never;

/** The events of these games' channels, by name. */
export type EventsOf<G extends AnyGame> = {
  [Pair in Pairs<G> as `${Result<Pair[0]>['game']}-${Pair[1]}`]: CustomEvent<
    Details<Pair[0]>[Pair[1]]
  >;
};

/** Every event of every channel, by name. */
export type ChannelEventMap = EventsOf<GameName> & { 'game-over': CustomEvent<GameOver> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merged into the DOM's maps
  interface GlobalEventHandlersEventMap extends ChannelEventMap {}
}

/** Travels beside an event's detail, so that a transport need not look inside that. */
export interface Envelope {
  /** Whom a state is for, or who has sent an intent. */
  readonly seat?: Party;
  /** The version of a state, or of the one on which an intent was made. */
  readonly version?: number;
  /** With a status: the types of intent that a seat may send. */
  readonly moves?: readonly string[];
  /** With a join: takes the answer in place of the channel, where all would hear it. */
  readonly reply?: (topic: Topic, detail: never, envelope?: Envelope) => void;
}

export type Emit<G extends AnyGame> = <T extends Topic>(
  topic: T,
  detail: Details<G>[T],
  envelope?: Envelope,
) => void;

/** One party's hold on a game's channel. */
export interface Line<G extends AnyGame> {
  readonly emit: Emit<G>;
  /** Anyone can dispatch on a channel, so a detail's type is a claim, not a check. */
  on<T extends Topic>(
    this: void,
    topic: T,
    listener: (detail: Details<G>[T], envelope?: Envelope) => void,
  ): void;
  /**
   * Removes the listeners, and silences `emit`. Called from inside a listener, it also stops the
   * event, which later listeners would hear after the news that overtook it.
   */
  close(this: void): void;
  readonly signal: AbortSignal;
}

export function openLine<G extends AnyGame>(channel: EventTarget, game: G): Line<G> {
  const closer = new AbortController();
  const { signal } = closer;
  let inFlight: Event | undefined;
  return {
    signal,
    emit(topic, detail, envelope) {
      if (signal.aborted) return;
      const outer = inFlight;
      inFlight = Object.assign(new CustomEvent(`${game}-${topic}`, { detail }), { envelope });
      channel.dispatchEvent(inFlight);
      inFlight = outer;
    },
    on(topic, listener) {
      const hear = (event: Event & { envelope?: Envelope }) =>
        listener((event as CustomEvent<never>).detail, event.envelope);
      channel.addEventListener(`${game}-${topic}`, hear, { signal });
    },
    close() {
      closer.abort();
      inFlight?.stopImmediatePropagation();
    },
  };
}

export function emitGameOver<G extends AnyGame>(channel: EventTarget, detail: GameOver<G>) {
  channel.dispatchEvent(new CustomEvent('game-over', { detail, bubbles: true, composed: true }));
}
