/** At 60 Hz, a frame that comes this long after the last has missed its turn. */
const LATE_MS = 25;
/** A device that misses more frames than this within ten seconds or so cannot keep up. */
const MOST_LATE_FRAMES = 4;
/** What is left of a missed frame after each further one. */
const FADING = 0.998;

/** Tells from the time between frames whether the device keeps up. */
export class FramePace {
  #lateFrames = 0;

  get isSlow() {
    return this.#lateFrames > MOST_LATE_FRAMES;
  }

  note(ms: number) {
    // The verdict stands until it is reset, or the cure would lift it.
    if (!this.isSlow) this.#lateFrames = this.#lateFrames * FADING + +(ms > LATE_MS);
  }

  reset() {
    this.#lateFrames = 0;
  }
}
