import { Outlet } from '../../../channels/outlet.js';
import { VisibleViews } from '../../../channels/presence.js';
import { NO_MODEL, type GameName } from '../../../channels/protocol.js';
import { createAlarm } from '../../../kit/match/alarm.js';
import { Clock, FRAME_MS } from '../../../kit/match/clock.js';
import { Playhead } from './playhead.js';
import type { Timeline } from './timeline.js';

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
  failed(this: void, cause: unknown): void;
}

/**
 * Shows a timeline to the views on a channel, from the first `seek`. Unlike `connect`, it keeps no
 * score and fires no `game-over`.
 */
export class Playback {
  readonly #playhead: Playhead;
  readonly #timeline: Timeline;
  readonly #outlet: Outlet<GameName>;
  readonly #clock: Clock;
  readonly #setAlarm: (running: boolean) => void;
  readonly #views = new VisibleViews();
  #settings: PlaybackSettings;
  /** Of the states that the views have. */
  #revision?: number;

  constructor(
    timeline: Timeline,
    channel: EventTarget,
    settings: PlaybackSettings,
    listener: Listener,
  ) {
    this.#timeline = timeline;
    this.#settings = settings;
    this.#playhead = new Playhead(timeline);
    this.#outlet = new Outlet(channel, timeline.replay.game, {
      status: () => this.#status(),
      states: () => this.#states(),
      failed: listener.failed,
      settle: () => {
        if (this.#playhead.model.revision() !== this.#revision) this.#outlet.publishStates();
        if (line.signal.aborted) return;
        this.#setAlarm(this.#settings.playing && this.#views.watched);
        listener.moved();
      },
    });
    const { line, run } = this.#outlet;
    this.#clock = new Clock({
      advance: (ms) => this.#playhead.playTo(this.position + ms * this.#settings.speed),
      wakeInMs: () => this.#wakeInMs(),
    });
    this.#setAlarm = createAlarm(this.#clock, channel, run);
    line.on('presence', (presence) => run(() => this.#views.update(presence)));
    line.on('intent', (intent) =>
      this.#outlet.refuse(intent, { code: 'not-allowed', message: 'A replay takes no intents.' }),
    );
  }

  get position() {
    return this.#playhead.position;
  }

  configure(settings: PlaybackSettings) {
    this.#outlet.run(() => {
      const { playing, speed, seat } = this.#settings;
      if (settings.playing === playing && settings.speed === speed && settings.seat === seat)
        return;
      this.#clock.catchUp();
      this.#setAlarm(false);
      this.#settings = settings;
      if (settings.seat === seat) this.#outlet.publishStatus();
      else this.#startAfresh();
    });
  }

  /** With `shown`, the views animate and sound the way there, as for the next move. */
  seek(position: number, shown = false) {
    this.#outlet.run(() => {
      this.#setAlarm(false);
      if (shown) return this.#playhead.playTo(position);
      this.#playhead.seek(position);
      this.#startAfresh();
    });
  }

  close() {
    this.#setAlarm(false);
    this.#outlet.close(NO_MODEL);
  }

  /** A view that loses its model forgets the game, so it takes the next state for a first one. */
  #startAfresh() {
    this.#outlet.publishStatus(NO_MODEL);
    this.#outlet.greet();
  }

  #status() {
    const { playing, speed, seat } = this.#settings;
    return { ...NO_MODEL, connected: true, watching: true, seat, speed: playing ? speed : 0 };
  }

  #states() {
    const { model } = this.#playhead;
    this.#revision = model.revision();
    const seats = new Set([null, this.#settings.seat]);
    return [...seats].map((seat) => [seat, model.view(seat)] as const);
  }

  #wakeInMs() {
    const ms = this.#playhead.nextChangeMs();
    // An animated game keeps step with the screen at every speed.
    if (ms === null || ms <= FRAME_MS) return ms;
    return Math.min(ms / this.#settings.speed, this.#timeline.moves ? Infinity : IDLE_MS);
  }
}
