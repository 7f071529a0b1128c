import type { Bench } from '../bench.js';
import type { Timeline } from '../timeline.js';

/** One tab of the side panel. It keeps its own choices, and calls `changed` to be drawn again. */
export abstract class Panel {
  abstract readonly title: string;

  constructor(protected readonly changed: () => void) {}

  abstract render(bench: Bench, timeline: Timeline): unknown;

  /** Makes a change that is then drawn. */
  protected update(change: () => unknown) {
    change();
    this.changed();
  }
}
