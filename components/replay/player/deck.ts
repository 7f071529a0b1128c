import type { ReactiveController, ReactiveElement } from 'lit';
import { holdsFocus } from '../../../kit/elements/focus-controller.js';
import { Playback } from '../playback/playback.js';
import { startRace } from '../playback/race.js';
import type { Timeline } from '../playback/timeline.js';
import { moveAt } from './controls.js';

/** How far an arrow key goes in a game with a clock. */
const SKIP_MS = 5000;
/** The controls are drawn again when the position has moved this far, not in every frame. */
const REDRAW_MS = 200;

interface Choices {
  readonly speed: number;
  readonly seat: number | null;
  readonly autoplay: boolean;
}

/** What is on a player's channel, a playback or a race, and where the replay stands meanwhile. */
export class Deck implements ReactiveController {
  timeline?: Timeline;
  playing = false;
  speed = 1;
  seat: number | null = null;
  /** Whether this replay has been played, sought in or raced. */
  isTouched = false;

  readonly #host: ReactiveElement;
  readonly #failed: (cause: unknown) => void;
  #playback?: Playback;
  #stopRace?: () => void;
  /** Of the controls as they are drawn; without a playback, where the next one starts. */
  #position = 0;
  #isHeld = false;

  constructor(host: ReactiveElement, failed: (cause: unknown) => void) {
    this.#host = host;
    this.#failed = failed;
    host.addController(this);
  }

  get position() {
    return this.#playback?.position ?? this.#position;
  }

  get isRacing() {
    return !!this.#stopRace;
  }

  hostDisconnected() {
    this.#stop();
  }

  /** Called in each of the player's updates. */
  follow(timeline: Timeline | undefined, { speed, seat, autoplay }: Choices) {
    if (this.timeline && timeline !== this.timeline) {
      this.#stop();
      this.#position = 0;
      this.playing = this.isTouched = autoplay;
    }
    Object.assign(this, { timeline, speed, seat });
    this.#playback?.configure(this.#settings);
  }

  // After the update, when a view that the player has made is on the page to hear it.
  hostUpdated() {
    const { timeline } = this;
    if (!timeline || this.#playback || this.isRacing || !this.#host.isConnected) return;
    const listener = { moved: () => this.#moved(), failed: this.#failed };
    this.#playback = new Playback(timeline, this.#host, this.#settings, listener);
    this.#playback.seek(this.#position);
  }

  play() {
    this.endRace();
    if (this.timeline && this.position >= this.timeline.duration) this.seek(0);
    this.#setPlaying(true);
  }

  pause() {
    this.#setPlaying(false);
  }

  seek(position: number) {
    this.isTouched = true;
    this.#position = Math.max(0, Math.min(position, this.timeline?.duration ?? Infinity));
    this.#playback?.seek(this.#position);
    this.#host.requestUpdate();
  }

  step(direction: 1 | -1) {
    const moves = this.timeline?.moves;
    if (!moves) return this.seek(this.position + direction * SKIP_MS);
    this.pause();
    const position = moves[moveAt(moves, this.position) + direction];
    if (position !== undefined) this.#playback?.seek(position, direction === 1);
    this.#host.requestUpdate();
  }

  /** Stands still until the pointer is let go. */
  hold() {
    const holding = new AbortController();
    const setHeld = (isHeld: boolean) => {
      this.#isHeld = isHeld;
      this.#playback?.configure(this.#settings);
    };
    const release = () => {
      holding.abort();
      setHeld(false);
    };
    setHeld(true);
    for (const type of ['pointerup', 'pointercancel']) {
      const options = { capture: true, signal: holding.signal };
      this.#host.ownerDocument.addEventListener(type, release, options);
    }
  }

  startRace() {
    this.isTouched = true;
    this.playing = false;
    this.#stop();
    try {
      const { opened, replay } = this.timeline!;
      this.#stopRace = startRace(opened.definition, replay, this.#host, () => this.endRace());
    } catch (cause) {
      this.#failed(cause);
    }
    this.#host.requestUpdate();
  }

  endRace() {
    if (!this.isRacing) return;
    const hasFocus = holdsFocus(this.#host);
    this.#stop();
    this.#host.requestUpdate();
    if (hasFocus) this.#host.focus({ preventScroll: true });
  }

  get #settings() {
    return { playing: this.playing && !this.#isHeld, speed: this.speed, seat: this.seat };
  }

  #setPlaying(playing: boolean) {
    this.isTouched ||= playing;
    this.playing = playing;
    this.#playback?.configure(this.#settings);
    this.#host.requestUpdate();
  }

  #moved() {
    const { position } = this;
    const isAtEnd = position >= this.timeline!.duration;
    if (isAtEnd && this.#settings.playing) this.pause();
    if (Math.abs(position - this.#position) < REDRAW_MS) return;
    this.#position = position;
    this.#host.requestUpdate();
  }

  #stop() {
    const [playback, stopRace] = [this.#playback, this.#stopRace];
    this.#position = this.position;
    this.#playback = this.#stopRace = undefined;
    playback?.close();
    stopRace?.();
  }
}
