import type { DebrisControls } from '../../../channels/debris.js';

export type Control = 'left' | 'right' | 'thrust' | 'fire';

/** What is held down by all keys, fingers and buttons together. */
export class HeldControls {
  readonly #bySource = new Map<string | number, Control>();
  readonly #changed: (controls: DebrisControls) => void;
  #reported = '0,false,false';

  constructor(changed: (controls: DebrisControls) => void) {
    this.#changed = changed;
  }

  has(control: Control) {
    return [...this.#bySource.values()].includes(control);
  }

  /** With no control, the source lets go. */
  hold(source: string | number, control?: Control | false) {
    if (control) this.#bySource.set(source, control);
    else if (!this.#bySource.delete(source)) return;
    this.#report();
  }

  releaseAll() {
    this.#bySource.clear();
    this.#report();
  }

  /** Reports what is held, even if that has not changed. */
  repeat() {
    this.#reported = '';
    this.#report();
  }

  #report() {
    const controls = {
      turn: (+this.has('right') - +this.has('left')) as -1 | 0 | 1,
      thrust: this.has('thrust'),
      fire: this.has('fire'),
    };
    const summary = Object.values(controls).join();
    if (summary === this.#reported) return;
    this.#reported = summary;
    this.#changed(controls);
  }
}
