import type { Action } from './keys.js';

/** As with a key, a button that stays down repeats. Pads count from 0, in the order that they came. */
type Report = (pad: number, action: Action, pressed: boolean, repeat: boolean) => void;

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

/** By the standard mapping. A pad that has gone holds nothing. */
function read(pad?: Gamepad): Record<Action, boolean> {
  const anyOf = (...indexes: number[]) => indexes.some((index) => pad?.buttons[index]?.pressed);
  const leans = (axis: number, limit: number) => (pad?.axes[axis] ?? 0) / limit > 1;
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
  readonly #added: (count: number) => void;
  /** A pad that is unplugged leaves its place to the next, so that the others keep their ships. */
  readonly #places: { index: number; pressed?: Record<Action, boolean> }[] = [];
  #cancel?: () => void;

  constructor(report: Report, added: (count: number) => void) {
    this.#added = added;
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
    const pads = connectedPads(scope);
    const places = this.#places;
    const padAt = (place: { index: number }) => pads.find(({ index }) => index === place.index);
    for (const { index } of pads) {
      if (places.some((place) => place.index === index)) continue;
      const vacant = places.find((place) => !padAt(place));
      if (vacant) vacant.index = index;
      else this.#added(places.push({ index }));
    }
    for (const [pad, place] of places.entries()) {
      const before = place.pressed;
      const pressed = (place.pressed = read(padAt(place)));
      for (const action of Object.keys(pressed) as Action[]) {
        this.#report(pad, action, pressed[action], !!before?.[action]);
      }
    }
  }
}
