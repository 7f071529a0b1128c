import type { SimonPad } from '../../channels/simon.js';
import { keyOf } from '../../kit/elements.js';

const PAD_KEYS: Partial<Record<string, SimonPad>> = {
  r: 'red',
  b: 'blue',
  arrowleft: 'red',
  arrowright: 'blue',
};

export const padForKey = (event: KeyboardEvent) => PAD_KEYS[keyOf(event)];

/**
 * A pad goes down with the pointer, since two thumbs that overlap make no clicks. Keyboards and
 * assistive tools send only the click, so that counts too, unless it ends a press already counted.
 */
export class PadPresses {
  readonly #counted = new Set<SimonPad>();
  readonly #press: (pad: SimonPad) => void;

  constructor(press: (pad: SimonPad) => void) {
    this.#press = press;
  }

  pointerDown(pad: SimonPad, event: PointerEvent) {
    if (event.button !== 0) return;
    this.#counted.add(pad);
    this.#press(pad);
  }

  click(pad: SimonPad, event: MouseEvent) {
    // A pad that its press has disabled gets no click, so an old entry must not swallow a key's.
    const isPointers = event.detail > 0 || !!(event as PointerEvent).pointerType;
    if (!this.#counted.delete(pad) || !isPointers) this.#press(pad);
  }
}
