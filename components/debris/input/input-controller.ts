import type { ReactiveController, ReactiveElement } from 'lit';
import type { DebrisIntent } from '../../../channels/debris.js';
import { claimKey } from '../../../kit/elements.js';
import { isOver, type FullState } from '../state.js';
import { GamepadPoller } from './gamepad-poller.js';
import { HeldControls } from './held-controls.js';
import { actionOf, sourceOf, type Action } from './keys.js';
import { useMenu } from './menu-navigation.js';
import { turnToward } from './mouse-aim.js';
import { controlAt } from './touch-pads.js';

/** A player who was at the controls as the game ended goes on pressing for about this long. */
const END_GUARD_MS = 800;

interface Outputs {
  readonly send: (intent: DebrisIntent) => void;
  /** A gamepad's button is no gesture to the browser, so nothing else would open the sound. */
  readonly gamepadPressed: () => void;
}

/** Turns keys, fingers, the mouse and gamepads into intents. */
export class InputController implements ReactiveController {
  /** Whether the player is using a touch screen. */
  touch = false;

  readonly held = new HeldControls((controls) => {
    this.#lastControlAt = performance.now();
    if (this.touch) this.#host.requestUpdate();
    this.#outputs.send({ type: 'controls', ...controls });
  });

  readonly #host: ReactiveElement;
  readonly #outputs: Outputs;
  readonly #gamepads = new GamepadPoller((action, pressed, repeat) => {
    if (!pressed) return this.held.hold(action);
    if (!this.#state) return;
    if (!repeat) this.#outputs.gamepadPressed();
    if (this.#isPlaying) this.#fly(action, action, repeat);
    else if (!repeat && !this.#isGuarded) useMenu(this.#root, action);
  });
  /** Keys whose press the game took. Their release must not press a button that has come since. */
  readonly #claimed = new Set<string>();
  #state: FullState | null = null;
  #listening?: AbortController;
  #hasFocus = false;
  #visible = true;
  /** Where the mouse is, while it is held down on the field. */
  #mouse?: PointerEvent;
  /** When a control was last pressed or let go. */
  #lastControlAt = -Infinity;

  constructor(host: ReactiveElement, outputs: Outputs) {
    this.#host = host;
    this.#outputs = outputs;
    host.addController(this);
  }

  hostConnected() {
    const host = this.#host;
    const root = this.#root;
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
    on(host, 'fullscreenchange', () => {
      // The browser keeps to itself the Esc that ends full screen.
      if (!host.matches(':fullscreen')) this.#pause();
      host.requestUpdate();
    });
  }

  hostDisconnected() {
    this.#listening?.abort();
    this.#gamepads.stop();
  }

  /** With null, the player has no controls. */
  follow(state: FullState | null) {
    this.#state = state;
    if (!this.#isPlaying) this.#release();
    if (state && this.#mouse) this.held.hold('aim', turnToward(state, this.#mouse, this.#root));
  }

  visibilityChanged(visible: boolean) {
    this.#visible = visible;
    this.#watchGamepads();
  }

  playerLeft() {
    this.#pause();
    this.#claimed.clear();
    // A game that has only been scrolled away keeps the focus.
    this.#hasFocus = !!this.#root.activeElement && this.#host.ownerDocument.hasFocus();
    this.#watchGamepads();
  }

  keyDown(event: KeyboardEvent) {
    if (!(this.#isPlaying ? this.#keyInPlay(event) : this.#keyInMenu(event))) return;
    claimKey(event);
    this.#claimed.add(sourceOf(event));
  }

  get #root() {
    return this.#host.shadowRoot!;
  }

  get #isPlaying() {
    return this.#state?.phase === 'playing';
  }

  /** Whether the game has only just ended, under the player's hands. */
  get #isGuarded() {
    const isRecent = performance.now() - this.#lastControlAt < END_GUARD_MS;
    return !!this.#state && isOver(this.#state) && isRecent;
  }

  /** Gives whether the game has used the key. */
  #keyInPlay(event: KeyboardEvent) {
    const action = actionOf(event);
    if (!action) return false;
    this.#useTouch(false);
    this.#fly(action, sourceOf(event), event.repeat);
    return true;
  }

  /** Gives whether the game has used the key. The rest are left to the page. */
  #keyInMenu(event: KeyboardEvent) {
    const { key, repeat, target } = event;
    const phase = this.#state?.phase;
    // Still down from before this screen. It must not press anything, nor scroll the page.
    if (repeat && this.#claimed.has(sourceOf(event))) return true;
    // Enter never shoots, so whoever presses it means the button.
    if (key === 'Enter') return !repeat && useMenu(this.#root, 'fire');
    const action = actionOf(event);
    if (!action || repeat) return false;
    if (action === 'pause') return phase === 'paused' && useMenu(this.#root, action);
    if (this.#isGuarded) return true;
    const isSliders = (target as Element).localName === 'input';
    // Nobody is playing on the title, so Up and Down scroll the page there.
    const isPages = phase === 'title' && (action === 'thrust' || action === 'down');
    const onlyShoots = action === 'fire' && key !== ' ';
    return !isSliders && !isPages && !onlyShoots && useMenu(this.#root, action);
  }

  #fly(action: Action, source: string, repeat: boolean) {
    if (action !== 'pause') this.held.hold(source, action !== 'down' && action);
    else if (!repeat) this.#pause();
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
    const control = controlAt(this.#root.elementFromPoint(event.clientX, event.clientY));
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

  #pause() {
    this.#release();
    if (this.#isPlaying) this.#outputs.send({ type: 'pause' });
  }

  #release() {
    this.#mouse = undefined;
    this.held.releaseAll();
  }

  #watchGamepads() {
    const scope = this.#host.ownerDocument.defaultView;
    if (scope && this.#hasFocus && this.#visible && this.#host.isConnected) {
      this.#gamepads.start(scope);
    } else this.#gamepads.stop();
  }
}
