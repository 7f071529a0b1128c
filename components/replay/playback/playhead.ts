import type { DefinedModel } from '../../../kit/rules/definition.js';
import type { GameName } from '../../../channels/protocol.js';
import { NO_HISTORY, PART_MS } from '../../../kit/match/match.js';
import { playStep, startOf } from '../../../kit/match/playback.js';
import type { Timeline } from './timeline.js';

/** A model at a position of a timeline. Every intent at or before that position has been sent. */
export class Playhead {
  model!: DefinedModel<GameName>;
  position = 0;

  readonly #timeline: Timeline;
  #step = 0;
  #spentMs = 0;

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
    this.seek(0);
  }

  /** Goes anywhere, on a new model. */
  seek(position: number) {
    const { keyframes, opened } = this.#timeline;
    const keyframe = keyframes.findLast((keyframe) => keyframe.position <= position)!;
    this.model = keyframe.save
      ? opened.definition.restore(keyframe.save, NO_HISTORY)
      : startOf(opened);
    this.#step = keyframe.step;
    this.#spentMs = keyframe.spentMs;
    this.playTo(position);
  }

  /** Goes forward, on the same model. */
  playTo(position: number) {
    const { spans, ends, duration, opened } = this.#timeline;
    this.position = Math.min(position, duration);
    for (; this.#step < ends.length && ends[this.#step]! <= position; this.#step++) {
      this.#spend(spans[this.#step]!);
      playStep(this.model, opened.replay, this.#step);
      this.#spentMs = 0;
    }
    if (this.#step === ends.length) return;
    const span = spans[this.#step]!;
    const elapsed = position - (ends[this.#step - 1] ?? 0);
    // Only whole milliseconds add up exactly, so a step with a fraction passes as it was recorded.
    const unit = Number.isInteger(span) ? 1 : PART_MS;
    this.#spend(elapsed >= span ? span : elapsed - (elapsed % unit));
  }

  /** How soon the model next changes; null at the end. */
  nextChangeMs() {
    const end = this.#timeline.ends[this.#step];
    return end === undefined
      ? null
      : Math.min(end - this.position, this.model.wakeInMs() ?? Infinity);
  }

  #spend(totalMs: number) {
    if (totalMs <= this.#spentMs) return;
    this.model.advance(totalMs - this.#spentMs);
    this.#spentMs = totalMs;
  }
}
