import type { ReactiveController, ReactiveElement } from 'lit';
import { after } from '../../channels/timers.js';

const BUTTONS =
  'button, a, label, summary, [role=button], [role=switch], [type=button], [type=checkbox]';

const isButton = (target: EventTarget) =>
  (target as Node).nodeType === Node.ELEMENT_NODE &&
  ((target as Element).matches(BUTTONS) ||
    getComputedStyle(target as Element).cursor === 'pointer');

const isLabel = (target: EventTarget): target is HTMLLabelElement =>
  (target as Element).localName === 'label';

/**
 * Reports when the player has left a game: its focus has gone to the page or to another window.
 *
 * A press on one of the page's buttons takes the focus before its click comes. The report waits
 * for that click, or the page's own Pause toggle would find the game paused, and resume it.
 */
export class LeaveController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #left: () => void;
  #listening?: AbortController;
  #wasInside = false;
  #isUpdating = false;
  #awaitsClick = false;
  /** The label that is being pressed, and whether the game has been given the focus since. */
  #labelPress?: { readonly label: HTMLLabelElement; hasFocused: boolean };

  constructor(host: ReactiveElement, left: () => void) {
    this.#host = host;
    this.#left = left;
    host.addController(this);
  }

  hostConnected() {
    const host = this.#host;
    const scope = host.ownerDocument.defaultView;
    if (!scope) return;
    const { signal } = (this.#listening = new AbortController());
    const capturing = { signal, capture: true };
    const pressEnded = () => {
      this.#undoLabelFocus();
      this.#awaitsClick = false;
      this.#check();
    };
    const pressBegan = (event: Event) => {
      const path = event.composedPath();
      const outside = path.includes(host) ? [] : path;
      const label = outside.find(isLabel);
      this.#labelPress = label && { label, hasFocused: false };
      this.#awaitsClick = !!label || (this.#wasInside && outside.some(isButton));
    };
    // A label's click is followed by its control's, which is the one that the page acts on.
    const clicked = () => this.#awaitsClick && !this.#labelPress && pressEnded();
    const focused = () => {
      this.#wasInside = true;
      if (this.#labelPress) this.#labelPress.hasFocused = true;
    };
    // The click comes in the same task, but the page may stop it before it reaches the window.
    const released = () => this.#awaitsClick && after(host, 0, pressEnded);

    host.shadowRoot!.addEventListener('focusin', focused, capturing);
    host.addEventListener('focusout', () => queueMicrotask(() => this.#check()), capturing);
    // Mouse events and not pointer events: after a tap too, these are what moves the focus.
    scope.addEventListener('mousedown', pressBegan, capturing);
    scope.addEventListener('mouseup', released, capturing);
    scope.addEventListener('dragstart', pressEnded, capturing);
    scope.addEventListener('contextmenu', pressEnded, capturing);
    scope.addEventListener('click', clicked, { signal });
    scope.addEventListener('blur', () => this.#leave(), { signal });
  }

  hostDisconnected() {
    this.#listening?.abort();
    this.#awaitsClick = false;
    queueMicrotask(() => this.#check());
  }

  // A render that removes the focused button gives the focus back before it ends. zone.js runs
  // microtasks in the middle of that render, so to wait for one is not enough.
  hostUpdate() {
    this.#isUpdating = true;
  }

  hostUpdated() {
    this.#isUpdating = false;
    if (this.#wasInside && !this.#host.shadowRoot!.activeElement) {
      void this.#host.updateComplete.then(() => this.#check());
    }
  }

  /** WebKit focuses a label's control after its click, which may have just resumed the game. */
  #undoLabelFocus() {
    const { label, hasFocused } = this.#labelPress ?? {};
    this.#labelPress = undefined;
    const active = (label?.getRootNode() as Document | undefined)?.activeElement;
    if (hasFocused && active && active === label?.control)
      this.#host.focus({ preventScroll: true });
  }

  #check() {
    if (this.#isUpdating || this.#awaitsClick || this.#host.shadowRoot!.activeElement) return;
    this.#leave();
  }

  #leave() {
    const wasInside = this.#wasInside || !!this.#host.shadowRoot!.activeElement;
    this.#wasInside = this.#awaitsClick = false;
    if (wasInside) this.#left();
  }
}
