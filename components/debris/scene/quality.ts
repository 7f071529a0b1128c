/** At 60 Hz, a frame that comes this long after the last has missed its turn. */
const LATE_MS = 25;

interface Step {
  /** Whether sparks and stars are thinned out, and rocks are drawn at whole pixels. */
  readonly isReduced: boolean;
  /** The share of the screen's resolution that the canvas has. */
  readonly resolution: number;
  /** More late frames than this, within about ten seconds, bring on the next step. */
  readonly maxLateFrames: number;
}

const STEPS: readonly Step[] = [
  { isReduced: false, resolution: 1, maxLateFrames: 4 },
  { isReduced: true, resolution: 1, maxLateFrames: 20 },
  { isReduced: true, resolution: 0.75, maxLateFrames: 20 },
  { isReduced: true, resolution: 0.5, maxLateFrames: Infinity },
];

/** What is left of the count of late frames after each frame. */
const DECAY = 0.998;
/** After a step the sprites are painted anew, so these frames say nothing about the device. */
const SETTLING_FRAMES = 45;

/**
 * Lowers the picture's quality while frames come late. It never raises it by itself: frames that
 * are on time at a low quality do not show that they would be at a higher one.
 */
export class Quality {
  #step = 0;
  #lateFrames = 0;
  #settlingFrames = 0;

  get current() {
    return STEPS[this.#step]!;
  }

  /** Takes the time since the last frame. */
  note(ms: number) {
    if (this.#settlingFrames) return void this.#settlingFrames--;
    this.#lateFrames = this.#lateFrames * DECAY + (ms > LATE_MS ? 1 : 0);
    if (this.#lateFrames <= this.current.maxLateFrames) return;
    this.#step++;
    this.#lateFrames = 0;
    this.#settlingFrames = SETTLING_FRAMES;
  }

  reset() {
    this.#step = this.#lateFrames = this.#settlingFrames = 0;
  }
}
