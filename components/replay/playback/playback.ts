import { openLine, type Line } from '../../../channels/events.js';
import { VisibleViews } from '../../../channels/presence.js';
import { NO_MODEL, type GameName } from '../../../channels/protocol.js';
import { createClock } from '../../../kit/match/clock.js';
import { TaskQueue } from '../../../kit/match/task-queue.js';
import { Playhead } from './playhead.js';
import type { Timeline } from './timeline.js';

const FRAME_MS = 17;
/** How often the time moves on in the controls, while nothing happens in the game. */
const IDLE_MS = 250;

export interface PlaybackSettings {
  readonly playing: boolean;
  readonly speed: number;
  /** Whose hand the views get; null for nobody's. */
  readonly seat: number | null;
}

interface Listener {
  /** The position has moved. */
  moved(): void;
  failed(cause: unknown): void;
}

/**
 * Shows a timeline to the views on a channel, from the first `seek`. Unlike `connect`, it keeps no
 * score and fires no `game-over`.
 */
export class Playback {
  readonly #playhead: Playhead;
  readonly #timeline: Timeline;
  readonly #listener: Listener;
  readonly #line: Line<GameName>;
  readonly #clock: ReturnType<typeof createClock>;
  readonly #jobs = new TaskQueue();
  readonly #views = new VisibleViews();
  #settings: PlaybackSettings;
  /** Of the states that the views have. Undefined when they need them again. */
  #revision?: number;

  constructor(
    timeline: Timeline,
    channel: EventTarget,
    settings: PlaybackSettings,
    listener: Listener,
  ) {
    this.#timeline = timeline;
    this.#settings = settings;
    this.#listener = listener;
    this.#playhead = new Playhead(timeline);
    const timed = {
      advance: (ms: number) => this.#playhead.playTo(this.position + ms * this.#settings.speed),
      wakeInMs: () => this.#wakeInMs(),
    };
    this.#clock = createClock(timed, channel, (job) => this.#run(job));
    this.#line = openLine(channel, timeline.replay.game);
    this.#line.on('join', () => this.#run(() => this.#greet()));
    this.#line.on('presence', (presence) => this.#run(() => this.#views.update(presence)));
    this.#line.on('intent', (intent) => {
      const error = { code: 'not-allowed', message: 'A replay takes no intents.' } as const;
      this.#line.emit('refused', { intent, error });
    });
  }

  get position() {
    return this.#playhead.position;
  }

  configure(settings: PlaybackSettings) {
    this.#run(() => {
      const { playing, speed, seat } = this.#settings;
      if (settings.playing === playing && settings.speed === speed && settings.seat === seat)
        return;
      this.#clock.catchUp();
      this.#clock.schedule(false);
      this.#settings = settings;
      if (settings.seat === seat) this.#publishStatus();
      else this.#startAfresh();
    });
  }

  /** With `shown`, the views animate and sound the way there, as for the next move. */
  seek(position: number, shown = false) {
    this.#run(() => {
      this.#clock.schedule(false);
      if (shown) return this.#playhead.playTo(position);
      this.#playhead.seek(position);
      this.#startAfresh();
    });
  }

  close() {
    this.#clock.schedule(false);
    this.#line.emit('status', NO_MODEL);
    this.#line.close();
  }

  /** Work that arrives from inside a listener waits, so that all listeners hear states in order. */
  #run(job: () => unknown) {
    const { signal } = this.#line;
    this.#jobs.add(() => {
      try {
        if (signal.aborted) return;
        job();
        this.#publishStates();
        if (signal.aborted) return;
        this.#clock.schedule(this.#settings.playing && this.#views.watched);
        this.#listener.moved();
      } catch (cause) {
        this.#listener.failed(cause);
      }
    });
  }

  /** A view that loses its model forgets the game, so it takes the next state for a first one. */
  #startAfresh() {
    this.#line.emit('status', NO_MODEL);
    this.#greet();
  }

  #greet() {
    this.#revision = undefined;
    this.#publishStatus();
  }

  #publishStatus() {
    const { playing, speed, seat } = this.#settings;
    const status = { ...NO_MODEL, connected: true, watching: true, seat };
    this.#line.emit('status', { ...status, speed: playing ? speed : 0 });
  }

  #publishStates() {
    const { model } = this.#playhead;
    const { seat } = this.#settings;
    const revision = model.hooks!.revision();
    if (revision === this.#revision) return;
    this.#revision = revision;
    this.#line.emit('state', model.view(null));
    if (seat !== null) this.#line.emit('state', model.view(seat));
  }

  #wakeInMs() {
    const ms = this.#playhead.nextChangeMs();
    // An animated game keeps step with the screen at every speed.
    if (ms === null || ms <= FRAME_MS) return ms;
    return Math.min(ms / this.#settings.speed, this.#timeline.moves ? Infinity : IDLE_MS);
  }
}
