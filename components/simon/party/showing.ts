import type { SimonPad, SimonPartyState } from '../../../channels/simon.js';
import { after } from '../../../kit/elements.js';

/** Time to find the console, for someone who has come in late. */
const LEAD_IN_MS = 800;

type Tempo = Pick<SimonPartyState, 'round' | 'flashMs' | 'moveMs'>;

/**
 * Shows a sequence on this screen's own clock. A network delays states and then delivers them in
 * a bunch, but each flash and each gap here gets its whole time.
 */
export class Showing {
  lit: SimonPad | null = null;
  /** The flashes that have begun. */
  count = 0;
  pads: readonly SimonPad[] = [];

  readonly #element: Element;
  readonly #tempo: Tempo;
  readonly #changed: (showing: Showing) => void;
  #cancel?: () => void;

  constructor(element: Element, tempo: Tempo, changed: (showing: Showing) => void) {
    this.#element = element;
    this.#tempo = tempo;
    this.#changed = changed;
    this.#wait(LEAD_IN_MS, () => this.#flash());
  }

  get isOver() {
    return this.count === this.#tempo.round && !this.lit;
  }

  /** Whether it has shown all that it has been given, and needs more. */
  get isStarved() {
    return !this.#cancel && !this.isOver;
  }

  /** Takes the sequence as far as it is known. */
  feed(pads: readonly SimonPad[]) {
    this.pads = pads;
    if (!this.#cancel) this.#flash();
  }

  stop() {
    this.#cancel?.();
  }

  #flash() {
    const pad = this.pads[this.count];
    if (!pad) return;
    const { flashMs, moveMs } = this.#tempo;
    this.lit = pad;
    this.count++;
    this.#wait(flashMs, () => {
      this.lit = null;
      if (!this.isOver) this.#wait(moveMs - flashMs, () => this.#flash());
      this.#changed(this);
    });
    this.#changed(this);
  }

  #wait(ms: number, then: () => void) {
    this.#cancel = after(this.#element, ms, () => {
      this.#cancel = undefined;
      then();
    });
  }
}
