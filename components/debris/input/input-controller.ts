import type { ReactiveController, ReactiveElement } from 'lit';
import { DEBRIS_LIMITS } from '../../../channels/debris-shapes.js';
import type { DebrisControls, DebrisIntent } from '../../../channels/debris.js';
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

/** Who plays at this screen. */
export interface Crew {
  /** The seat of each person, by their place at the screen. A solo player has none. */
  readonly seats: readonly (number | undefined)[];
  /** Where several share the keyboard: whose key this is, and what it does. */
  readonly keyOf?: (event: KeyboardEvent) => readonly [place: number, action: Action] | undefined;
  /** In a room, the game goes on whatever one player does. */
  readonly isHosted: boolean;
}

/** Pads go to the last people first, since a keyboard is the better for fewer hands on it. */
export const placeOfPad = (pad: number, pads: number, people: number) =>
  Math.max(0, Math.min(pad + Math.max(0, people - pads), people - 1));

interface Outputs {
  readonly crew: () => Crew;
  readonly send: (intent: DebrisIntent) => void;
  /** A gamepad's button is no gesture to the browser, so nothing else would open the sound. */
  readonly gamepadPressed: () => void;
}

/** Turns keys, fingers, the mouse and gamepads into intents. */
export class InputController implements ReactiveController {
  /** Whether the player is using a touch screen. */
  touch = false;

  /** How many gamepads have been seen at once. */
  pads = 0;

  readonly #host: ReactiveElement;
  readonly #outputs: Outputs;
  /** By place. */
  readonly #hands = Array.from(
    { length: DEBRIS_LIMITS.players.max },
    (_, place) => new HeldControls((controls) => this.#report(place, controls)),
  );
  /** The first person's, who also has the mouse and the touch controls. */
  readonly held = this.#hands[0]!;
  readonly #gamepads = new GamepadPoller(
    (pad, action, pressed, repeat) => {
      const source = action + pad;
      if (!pressed) return this.#letGo(source);
      if (!this.#state) return;
      if (!repeat) this.#outputs.gamepadPressed();
      const place = placeOfPad(pad, this.pads, this.#outputs.crew().seats.length);
      if (this.#isPlaying) this.#fly(place, action, source, repeat);
      else if (!repeat && !this.#isGuarded) useMenu(this.#root, action, true);
    },
    (count) => {
      this.pads = count;
      // The pads are dealt out anew.
      if (count > 1) this.#release();
      this.#host.requestUpdate();
    },
  );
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
      this.#letGo(sourceOf(event));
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
    const wasPlaying = this.#isPlaying;
    this.#state = state;
    if (!this.#isPlaying) this.#release();
    // A room still has what was held when this player dropped out.
    else if (!wasPlaying && this.#outputs.crew().isHosted) this.held.repeat();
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
    const { keyOf, isHosted } = this.#outputs.crew();
    const [place, action] = (keyOf ? keyOf(event) : [0, actionOf(event)]) ?? [0];
    if (!action || (isHosted && action === 'pause')) return false;
    this.#useTouch(false);
    this.#fly(place, action, sourceOf(event), event.repeat);
    return true;
  }

  /** Gives whether the game has used the key. The rest are left to the page. */
  #keyInMenu(event: KeyboardEvent) {
    const { key, repeat, target } = event;
    const phase = this.#state?.phase;
    const isInput = (target as Element).localName === 'input';
    // Still down from before this screen. It must not press anything, nor scroll the page.
    if (repeat && this.#claimed.has(sourceOf(event))) return true;
    if (this.#isGuarded && this.#outputs.crew().keyOf?.(event)) return true;
    // Alone, Enter never shoots, so whoever presses it means the button.
    if (key === 'Enter' && isInput && phase === 'title') return false;
    if (key === 'Enter') return !repeat && useMenu(this.#root, 'fire');
    const action = actionOf(event);
    if (!action || repeat) return false;
    if (action === 'pause') return phase === 'paused' && useMenu(this.#root, action);
    if (this.#isGuarded) return true;
    // Nobody is playing on the title, so Up and Down scroll the page there.
    const isPages = phase === 'title' && (action === 'thrust' || action === 'down');
    const onlyShoots = action === 'fire' && key !== ' ';
    return !isInput && !isPages && !onlyShoots && useMenu(this.#root, action);
  }

  #report(place: number, controls: DebrisControls) {
    const { seats } = this.#outputs.crew();
    const seat = seats[place];
    this.#lastControlAt = performance.now();
    if (this.touch) this.#host.requestUpdate();
    if (place >= seats.length) return;
    this.#outputs.send({ type: 'controls', ...(seat !== undefined && { seat }), ...controls });
  }

  #letGo(source: string) {
    for (const hands of this.#hands) hands.hold(source);
  }

  #fly(place: number, action: Action, source: string, repeat: boolean) {
    if (action !== 'pause') this.#hands[place]!.hold(source, action !== 'down' && action);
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
    if (this.#isPlaying && !this.#outputs.crew().isHosted) this.#outputs.send({ type: 'pause' });
  }

  #release() {
    this.#mouse = undefined;
    for (const hands of this.#hands) hands.releaseAll();
  }

  #watchGamepads() {
    const scope = this.#host.ownerDocument.defaultView;
    if (scope && this.#hasFocus && this.#visible && this.#host.isConnected) {
      this.#gamepads.start(scope);
    } else this.#gamepads.stop();
  }
}
