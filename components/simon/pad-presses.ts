import type { SimonPad } from '../../channels/simon.js';

const PAD_KEYS: Partial<Record<string, SimonPad>> = {
  r: 'red',
  b: 'blue',
  arrowleft: 'red',
  arrowright: 'blue',
};

/** On a layout with no Latin letters, the keys in the places of R and B. */
export const padForKey = ({ key, code }: KeyboardEvent) =>
  PAD_KEYS[(/^[ -~]+$/.test(key) ? key : code.replace('Key', '')).toLowerCase()];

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
    // The click of a pointer that went down on a pad, now disabled, never comes.
    const isPointers = event.detail > 0 || !!(event as PointerEvent).pointerType;
    if (!this.#counted.delete(pad) || !isPointers) this.#press(pad);
  }
}
