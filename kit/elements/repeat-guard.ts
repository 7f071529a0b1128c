import { isUsable } from './focus-controller.js';
import { claimKey, originOf } from './keys.js';

/** A press that follows another sooner than this was made without seeing what the first did. */
const REPEAT_MS = 400;
const SAME_SPOT_PX = 24;
export const CONTROLS = 'button, input, select, label, summary';

/** A control that shows something private. A run of keys that began before it came never presses it. */
const DELIBERATE = '[data-deliberate]';

interface Press {
  readonly control: Element | null;
  readonly meaning: string;
}

/** An event is stamped by the clock of its own window, and a game can be moved to another. */
const windowOf = (root: ShadowRoot) => root.ownerDocument.defaultView ?? window;

/**
 * When the last press's result reached the screen. A stalled device hands over presses long after
 * they were made, so they are judged by their `timeStamp` against this, never by the present time.
 */
class LastAnswer {
  readonly #root: ShadowRoot;
  #shownAt?: number;
  #presses = 0;

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  get at() {
    return this.#shownAt ?? windowOf(this.#root).performance.now();
  }

  expect() {
    const scope = windowOf(this.#root);
    const press = ++this.#presses;
    this.#shownAt = undefined;
    // A frame's callbacks run before it is painted, so the second one marks the paint.
    scope.requestAnimationFrame(() =>
      scope.requestAnimationFrame(() => {
        if (press === this.#presses) this.#shownAt = scope.performance.now();
      }),
    );
  }
}

/** Lit reuses a button for the next screen, so the element alone does not say what it does. */
const meaningOf = (control: Element | null) =>
  [
    control?.getAttribute('aria-label') ?? control?.textContent,
    control?.getAttribute('value'),
  ].join();

function pressOn(event: Event): Press {
  const control = originOf(event).closest(CONTROLS);
  return { control, meaning: meaningOf(control) };
}

const isStillThere = ({ control, meaning }: Press) =>
  !!control && isUsable(control) && meaningOf(control) === meaning;

function guardKeys(root: ShadowRoot) {
  const answer = new LastAnswer(root);
  /** When each control first had the focus. */
  const arrivals = new WeakMap<EventTarget, number>();
  let last: Press | undefined;
  /** When the present run of keys began. Any key belongs to it, until there is a pause. */
  let firstOfRun: number | undefined;
  let swallowed: string | undefined;

  const keyDown = (event: KeyboardEvent) => {
    const { key, repeat, target, timeStamp } = event;
    const isSoon = timeStamp - answer.at < REPEAT_MS;
    const runBegan = isSoon ? firstOfRun : undefined;
    firstOfRun = runBegan ?? timeStamp;
    answer.expect();
    if ((key !== 'Enter' && key !== ' ') || !root.contains(target as Node)) {
      last = undefined;
      return;
    }
    const press = pressOn(event);
    const { control } = press;
    const acts = control?.matches(key === ' ' ? 'button, summary' : CONTROLS);
    const isOther = last?.control !== control || last.meaning !== press.meaning;
    const arrived = arrivals.get(originOf(event)) ?? -Infinity;
    const isUnseen =
      control?.matches(DELIBERATE) && (timeStamp < arrived || (runBegan ?? Infinity) <= arrived);
    if (acts && (repeat || isUnseen || (last && isSoon && isOther))) {
      claimKey(event);
      // A Space that is only held presses its own button once, when it is let go.
      swallowed = isOther ? key : undefined;
    } else {
      last = press;
      swallowed = undefined;
    }
  };
  // Space presses a button as it comes up.
  const keyUp = (event: KeyboardEvent) => event.key === swallowed && event.preventDefault();
  const focusIn = (event: Event) => {
    const control = originOf(event);
    if (!arrivals.has(control)) arrivals.set(control, event.timeStamp);
  };
  root.addEventListener('keydown', keyDown as EventListener, true);
  root.addEventListener('keyup', keyUp as EventListener, true);
  root.addEventListener('focusin', focusIn);
  root.addEventListener('pointerdown', () => (last = firstOfRun = undefined), true);
}

/** What each control that can be pressed now would do. */
const controlsIn = (root: ShadowRoot) =>
  new WeakMap(
    [...root.querySelectorAll(CONTROLS)]
      .filter((each) => isUsable(each) && each.checkVisibility())
      .map((each) => [each, meaningOf(each)]),
  );

function guardClicks(root: ShadowRoot) {
  const answer = new LastAnswer(root);
  let last: (Press & { x: number; y: number }) | undefined;
  /** After a click that hit no control, such as one beside a moving card: those that it missed. */
  let missed: WeakMap<Element, string> | undefined;
  let isTouch = false;
  const click = (event: MouseEvent) => {
    // With no count, it comes from a key, a script or an assistive tool.
    if (!event.detail || !root.contains(event.target as Node)) return;
    const press = { ...pressOn(event), x: event.clientX, y: event.clientY };
    const isSameSpot = last && Math.hypot(press.x - last.x, press.y - last.y) < SAME_SPOT_PX;
    const seenMs = event.timeStamp - answer.at;
    // Not every browser counts taps as it counts clicks.
    const isRepeat = isTouch
      ? isSameSpot && seenMs < REPEAT_MS
      : event.detail > 1 || (isSameSpot && seenMs < 0);
    answer.expect();
    const isNew = press.control && missed?.get(press.control) !== press.meaning;
    if (last && isRepeat && isNew && !isStillThere(last)) {
      event.preventDefault();
      event.stopPropagation();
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
