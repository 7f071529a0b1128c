import { isUsable } from './focus-controller.js';
import { claimKey, originOf } from './keys.js';

/** A press that follows another sooner than this was made without seeing what the first did. */
const REPEAT_MS = 400;
const SAME_SPOT_PX = 24;
export const CONTROLS = 'button, input, select, label, summary';

interface Press {
  readonly control: Element | null;
  readonly meaning: string;
  at: number;
}

/** Lit reuses a button for the next screen, so the element alone does not say what it does. */
const meaningOf = (control: Element | null) =>
  [
    control?.getAttribute('aria-label') ?? control?.textContent,
    control?.getAttribute('value'),
  ].join();

function pressOn(event: Event): Press {
  const control = originOf(event).closest(CONTROLS);
  return { control, meaning: meaningOf(control), at: performance.now() };
}

const isStillThere = ({ control, meaning }: Press) =>
  !!control && isUsable(control) && meaningOf(control) === meaning;

function guardKeys(root: ShadowRoot) {
  let last: (Press & { key: string }) | undefined;
  let swallowed: string | undefined;
  const keyDown = (event: KeyboardEvent) => {
    const { key, repeat, target } = event;
    if ((key !== 'Enter' && key !== ' ') || !root.contains(target as Node)) {
      last = undefined;
      return;
    }
    const press = { ...pressOn(event), key };
    const acts = press.control?.matches(key === ' ' ? 'button, summary' : CONTROLS);
    const isSoon = last?.key === key && press.at - last.at < REPEAT_MS;
    const isOther = last?.control !== press.control || last.meaning !== press.meaning;
    if (acts && (repeat || (isSoon && isOther))) {
      claimKey(event);
      swallowed = key;
      if (last) last.at = press.at;
      // A Space that is only held presses its own button once, when it is let go.
      if (!isOther) swallowed = undefined;
    } else {
      last = press;
      swallowed = undefined;
    }
  };
  // Space presses a button as it comes up.
  const keyUp = (event: KeyboardEvent) => event.key === swallowed && event.preventDefault();
  root.addEventListener('keydown', keyDown as EventListener, true);
  root.addEventListener('keyup', keyUp as EventListener, true);
  root.addEventListener('pointerdown', () => (last = undefined), true);
}

/** What each control that can be pressed now would do. */
const controlsIn = (root: ShadowRoot) =>
  new WeakMap(
    [...root.querySelectorAll(CONTROLS)]
      .filter((each) => isUsable(each) && each.checkVisibility())
      .map((each) => [each, meaningOf(each)]),
  );

function guardClicks(root: ShadowRoot) {
  let last: (Press & { x: number; y: number }) | undefined;
  /** After a click that hit no control, such as one beside a moving card: those that it missed. */
  let missed: WeakMap<Element, string> | undefined;
  let isTouch = false;
  const click = (event: MouseEvent) => {
    // With no count, it comes from a key, a script or an assistive tool.
    if (!event.detail || !root.contains(event.target as Node)) return;
    const press = { ...pressOn(event), x: event.clientX, y: event.clientY };
    // Not every browser counts taps as it counts clicks.
    const isRepeat = isTouch
      ? last &&
        press.at - last.at < REPEAT_MS &&
        Math.hypot(press.x - last.x, press.y - last.y) < SAME_SPOT_PX
      : event.detail > 1;
    const isNew = press.control && missed?.get(press.control) !== press.meaning;
    if (last && isRepeat && isNew && !isStillThere(last)) {
      event.preventDefault();
      event.stopPropagation();
      last.at = press.at;
    } else {
      last = press;
      missed = press.control ? undefined : controlsIn(root);
    }
  };
  const pointerDown = (event: PointerEvent) => (isTouch = event.pointerType === 'touch');
  root.addEventListener('pointerdown', pointerDown as (event: Event) => unknown, true);
  root.addEventListener('click', click as EventListener, true);
}

/**
 * A press often puts another control under the pointer or the focus: the next screen's button, the
 * next player's card. A double click or tap, or a doubled or held key, must not press that too.
 */
export function ignoreRepeatedPresses(root: ShadowRoot) {
  guardKeys(root);
  guardClicks(root);
}
