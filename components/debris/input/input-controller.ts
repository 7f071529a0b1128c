import type { ReactiveController, ReactiveElement } from 'lit';
import type { DebrisIntent, DebrisState } from '../../../channels/debris.js';
import { claimKey } from '../../shared/keys.js';
import { isOver } from '../state.js';
import { GamepadPoller } from './gamepad-poller.js';
import { HeldControls } from './held-controls.js';
import { actionOf, sourceOf, type Action } from './keys.js';
import { turnToward } from './mouse-aim.js';
import { controlAt } from './touch-pads.js';

/** A player who was at the controls as the game ended goes on pressing for about this long. */
const END_GUARD_MS = 800;

/** Turns keys, fingers, the mouse and gamepads into intents, and pauses when the player leaves. */
export class InputController implements ReactiveController {
  /** Whether the player is using a touch screen. */
  touch = false;

  readonly held = new HeldControls((controls) => {
    this.#handledAt = performance.now();
    if (this.touch) this.#host.requestUpdate();
    this.#send({ type: 'controls', ...controls });
  });

  readonly #host: ReactiveElement;
  readonly #send: (intent: DebrisIntent) => void;
  readonly #gamepads = new GamepadPoller((action, pressed, repeat) => {
    if (pressed) this.#act(action, action, repeat);
    else this.held.hold(action);
  });
  /** Keys whose press the game took. Their release must not press a button that has come since. */
  readonly #claimed = new Set<string>();
  #state: DebrisState | null = null;
  #listening?: AbortController;
  #hasFocus = false;
  #visible = true;
  /** Where the mouse is, while it is held down on the field. */
  #mouse?: PointerEvent;
  /** When a control was last pressed or let go. */
  #handledAt = -Infinity;

  constructor(host: ReactiveElement, send: (intent: DebrisIntent) => void) {
    this.#host = host;
    this.#send = send;
    host.addController(this);
  }

  hostConnected() {
    const host = this.#host;
    const root = host.shadowRoot!;
    const scope = host.ownerDocument.defaultView;
    if (!scope) return;
    const { signal } = (this.#listening = new AbortController());
    const on = <E extends Event>(target: EventTarget, type: string, listener: (event: E) => void) =>
      target.addEventListener(type, listener as EventListener, { signal, capture: true });

    this.touch = scope.matchMedia('(pointer: coarse)').matches;
    on(root, 'keyup', (event: KeyboardEvent) => {
      if (this.#claimed.delete(sourceOf(event))) claimKey(event);
      this.held.hold(sourceOf(event));
    });
    on(root, 'pointerdown', (event: PointerEvent) => this.#pointerDown(event));
    on(root, 'pointermove', (event: PointerEvent) => this.#pointerMove(event));
    on(root, 'contextmenu', (event) => this.#isPlaying && event.preventDefault());
    const lift = (event: PointerEvent) => {
      this.held.hold(event.pointerId);
      if (event.pointerType === 'mouse') this.#holdMouse(event, 0);
    };
    on(scope, 'pointerup', lift);
    on(scope, 'pointercancel', lift);
    const watchGamepads = () => this.#watchGamepads();
    on(root, 'focusin', () => {
      this.#hasFocus = true;
      // Not any sooner: once anyone listens, the browser starts to poll for gamepads itself.
      on(scope, 'gamepadconnected', watchGamepads);
      watchGamepads();
    });
    on(host, 'focusout', () => this.#checkFocus());
    scope.addEventListener('blur', () => this.#leave(), { signal });
    on(host, 'fullscreenchange', () => {
      // The browser keeps to itself the Esc that ends full screen.
      if (!host.matches(':fullscreen')) this.#pause();
      host.requestUpdate();
    });
  }

  hostDisconnected() {
    this.#listening?.abort();
    this.#gamepads.stop();
    this.#checkFocus();
  }

  follow(state: DebrisState | null) {
    this.#state = state;
    if (!this.#isPlaying) this.#release();
    if (state && this.#mouse) {
      const canvas = this.#host.shadowRoot!.querySelector('canvas')!;
      this.held.hold('aim', turnToward(state.ship, this.#mouse, canvas));
    }
  }

  visibilityChanged(visible: boolean) {
    this.#visible = visible;
    if (!visible && this.#hasFocus) this.#pause();
    this.#watchGamepads();
  }

  keyDown(event: KeyboardEvent) {
    const { key, repeat } = event;
    const action = key === 'Enter' && !this.#isPlaying ? 'fire' : actionOf(event);
    const isPauseOurs = this.#isPlaying || this.#state?.phase === 'paused';
    if (!action || (action === 'pause' && !isPauseOurs)) return;
    claimKey(event);
    this.#claimed.add(sourceOf(event));
    if (this.#isPlaying) this.#useTouch(false);
    // Z only shoots. Enter never does, so whoever presses it means the button.
    else if (action === 'fire' && key !== ' ' && key !== 'Enter') return;
    if (key === 'Enter') this.#handledAt = -Infinity;
    this.#act(action, sourceOf(event), repeat);
  }

  get #isPlaying() {
    return this.#state?.phase === 'playing';
  }

  #act(action: Action, source: string, repeat: boolean) {
    if (!this.#isPlaying) return repeat || this.#useMenu(action);
    if (action === 'pause') return repeat || this.#pause();
    this.held.hold(source, action !== 'down' && action);
  }

  #useMenu(action: Action) {
    const state = this.#state;
    if (!state || (isOver(state) && performance.now() - this.#handledAt < END_GUARD_MS)) return;
    const root = this.#host.shadowRoot!;
    const buttons = [...root.querySelectorAll('button')];
    const at = Math.max(0, buttons.indexOf(root.activeElement as HTMLButtonElement));
    const step = action === 'left' || action === 'thrust' ? -1 : 1;
    if (action === 'pause') buttons[0]?.click();
    else if (action === 'fire') buttons[at]?.click();
    else buttons[at + step]?.focus({ focusVisible: true });
  }

  #pointerDown(event: PointerEvent) {
    const target = event.target as Element;
    if (event.pointerType !== 'mouse') this.#useTouch(true);
    if (!this.#isPlaying) return;
    this.#host.focus({ preventScroll: true });
    // A browser makes no click of a finger while another is down.
    if (!event.isPrimary) target.closest<HTMLElement>('.pause')?.click();
    this.held.hold(event.pointerId, controlAt(target));
    if (event.pointerType === 'mouse' && !target.closest('button')) this.#holdMouse(event);
  }

  #pointerMove(event: PointerEvent) {
    if (event.pointerType === 'mouse') return this.#mouse && this.#holdMouse(event);
    // A thumb can roll from one control to the next, and keeps its hold if it strays off them.
    const control = controlAt(
      this.#host.shadowRoot!.elementFromPoint(event.clientX, event.clientY),
    );
    if (control && event.buttons) this.held.hold(event.pointerId, control);
  }

  #holdMouse(event: PointerEvent, buttons = event.buttons) {
    this.#mouse = buttons ? event : undefined;
    this.held.hold('mouse-fire', !!(buttons & 1) && 'fire');
    this.held.hold('mouse-thrust', !!(buttons & 2) && 'thrust');
    if (!buttons) this.held.hold('aim');
  }

  #useTouch(touch: boolean) {
    // A menu that changed under a finger could make it miss its button.
    if (touch !== this.touch && this.#isPlaying) this.#host.requestUpdate();
    this.touch = touch;
  }

  /** A moment later, since focus also leaves a button that is removed, and is then brought back. */
  #checkFocus() {
    queueMicrotask(() => this.#host.shadowRoot!.activeElement ?? this.#leave());
  }

  #leave() {
    if (this.#hasFocus || this.#host.shadowRoot!.activeElement) this.#pause();
    this.#hasFocus = false;
    this.#claimed.clear();
    this.#watchGamepads();
  }

  #pause() {
    this.#release();
    if (this.#isPlaying) this.#send({ type: 'pause' });
  }

  #release() {
    this.#mouse = undefined;
    this.held.releaseAll();
  }

  #watchGamepads() {
    if (this.#hasFocus && this.#visible)
      this.#gamepads.start(this.#host.ownerDocument.defaultView!);
    else this.#gamepads.stop();
  }
}
