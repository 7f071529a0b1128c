import { TICKS_PER_SECOND } from '../../../channels/debris-shapes.js';

/** On average, halfway between the last two ticks. */
const TARGET_LEAD = -0.5;
/** The share of the drift that is made up in a tick: too little to be seen as a change of speed. */
const PULL = 0.05;
const MIN_LEAD = -2;
export const MAX_LEAD = 1;

/** Runs evenly beside a model's ticks, although one frame may bring none and the next two. */
export class RenderClock {
  #now = -Infinity;

  /** Gives how far the moment to draw is past `tick`, in ticks. */
  advance(ms: number, tick: number) {
    const ticks = (ms * TICKS_PER_SECOND) / 1000;
    let lead = this.#now + ticks - tick;
    // Another game, or a stall: there is nothing to keep even with.
    if (Math.abs(lead) > 8) lead = TARGET_LEAD;
    lead += (TARGET_LEAD - lead) * Math.min(1, ticks * PULL);
    lead = Math.min(Math.max(lead, MIN_LEAD), MAX_LEAD);
    this.#now = tick + lead;
    return lead;
  }
}
