import type { Action } from './keys.js';

/** As with a key, a button that stays down repeats. */
type Report = (action: Action, pressed: boolean, repeat: boolean) => void;

const DEAD_ZONE = 0.4;
/** Wider, so that a thumb that turns the ship does not also set it off. */
const THRUST_DEAD_ZONE = 0.6;

function connectedPads(scope: Window) {
  try {
    // Pedals, wheels and throttles have no mapping, and their axes do not rest at 0.
    return [...scope.navigator.getGamepads()].filter(
      (pad): pad is Gamepad => pad?.mapping === 'standard',
    );
  } catch {
    // A permissions policy can forbid it, and a page on plain `http:` may lack it.
    return [];
  }
}

/** All the pads together, by the standard mapping. */
function read(pads: Gamepad[]): Record<Action, boolean> {
  const anyOf = (...indexes: number[]) =>
    pads.some(({ buttons }) => indexes.some((index) => buttons[index]?.pressed));
  const leans = (axis: number, limit: number) => pads.some(({ axes }) => axes[axis]! / limit > 1);
  return {
    left: anyOf(14) || leans(0, -DEAD_ZONE),
    right: anyOf(15) || leans(0, DEAD_ZONE),
    thrust: anyOf(1, 6, 12) || leans(1, -THRUST_DEAD_ZONE),
    down: anyOf(13) || leans(1, THRUST_DEAD_ZONE),
    fire: anyOf(0, 2, 7),
    pause: anyOf(9),
  };
}

/** Gamepads send no events for their buttons, so they are read in each frame while one is there. */
export class GamepadPoller {
  readonly #report: Report;
  #pressed: Partial<Record<Action, boolean>> = {};
  #cancel?: () => void;

  constructor(report: Report) {
    this.#report = report;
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
    const pressed = read(connectedPads(scope));
    for (const action of Object.keys(pressed) as Action[]) {
      this.#report(action, pressed[action], !!this.#pressed[action]);
    }
    this.#pressed = pressed;
  }
}
