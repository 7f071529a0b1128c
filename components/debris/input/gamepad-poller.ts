import type { Action } from './keys.js';

const DEAD_ZONE = 0.4;
/** Wider, so that a thumb that turns the ship does not also set it off. */
const THRUST_DEAD_ZONE = 0.6;

function connectedPads(scope: Window) {
  try {
    return [...scope.navigator.getGamepads()].filter((pad) => !!pad);
  } catch {
    // A permissions policy can forbid it, and a page on plain `http:` may lack it.
    return [];
  }
}

/** The standard mapping. */
function read({ buttons, axes: [x = 0, y = 0] }: Gamepad): Record<Action, boolean> {
  const anyOf = (...indexes: number[]) => indexes.some((index) => buttons[index]?.pressed);
  return {
    left: anyOf(14) || x < -DEAD_ZONE,
    right: anyOf(15) || x > DEAD_ZONE,
    thrust: anyOf(1, 6, 12) || y < -THRUST_DEAD_ZONE,
    down: anyOf(13) || y > THRUST_DEAD_ZONE,
    fire: anyOf(0, 2, 7),
    pause: anyOf(9),
  };
}

/** Gamepads send no events for their buttons, so they are read in each frame while one is there. */
export class GamepadPoller {
  readonly #changed: (action: Action, pressed: boolean) => void;
  readonly #pressed = new Set<Action>();
  #cancel?: () => void;

  constructor(changed: (action: Action, pressed: boolean) => void) {
    this.#changed = changed;
  }

  start(scope: Window) {
    if (this.#cancel || !connectedPads(scope).length) return;
    const frame = scope.requestAnimationFrame(() => this.#poll(scope));
    this.#cancel = () => scope.cancelAnimationFrame(frame);
  }

  stop() {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  #poll(scope: Window) {
    this.#cancel = undefined;
    this.start(scope);
    const pads = connectedPads(scope).map(read);
    for (const action of ['left', 'right', 'thrust', 'down', 'fire', 'pause'] as const) {
      const pressed = pads.some((pad) => pad[action]);
      if (pressed === this.#pressed.has(action)) continue;
      this.#pressed[pressed ? 'add' : 'delete'](action);
      this.#changed(action, pressed);
    }
  }
}
