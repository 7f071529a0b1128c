import type { SimonIntent, SimonPad } from '../../../channels/simon.js';

/** One seat's presses in one attempt. They are taken at once, and sent when the rules can hear. */
export class Draft {
  readonly pads: SimonPad[] = [];
  #sent = 0;

  constructor(
    readonly seat: number,
    private readonly attempt: number,
  ) {}

  /** Gives the presses that are still to be sent. */
  takeUnsent(): SimonIntent[] {
    const { seat, attempt, pads } = this;
    const unsent = pads
      .map((pad, step) => ({ type: 'press', seat, pad, attempt, step }) as const)
      .slice(this.#sent);
    this.#sent = pads.length;
    return unsent;
  }

  /** For a connection that was lost. Each press names its step, so none can count twice. */
  sendAgain() {
    this.#sent = 0;
  }
}
