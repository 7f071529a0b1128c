import type { SimonIntent, SimonPad, SimonPartyState } from '../../../channels/simon.js';
import { after, type Status } from '../../../kit/elements.js';
import { Draft } from './draft.js';
import { Showing } from './showing.js';

/** On a shared screen, the time to see how an answer went before the next person is called. */
const HAND_OVER_MS = 900;
/** The pads lie under the button that begins a turn, and a double tap on that must not press one. */
const SETTLE_MS = 400;

export interface Surroundings {
  readonly status: Status | null;
  readonly visible: boolean;
}

/** What this screen sees of one attempt, and what the person at it answers. */
export class Turn {
  showing?: Showing;
  draft?: Draft;
  /** Whether the showing is for one person, while others are in earshot. */
  isPrivate = false;

  readonly #element: Element;
  readonly #changed: (showing?: Showing) => void;
  #known: readonly SimonPad[] = [];
  #cancelHandOver?: () => void;
  #cancelSettling?: () => void;

  constructor(
    element: Element,
    readonly attempt: number,
    changed: (showing?: Showing) => void,
  ) {
    this.#element = element;
    this.#changed = changed;
  }

  /** Gives false if this state is of another showing, as after a pause or a loaded game. */
  hear({ attempt, phase, shown }: SimonPartyState) {
    const known = this.#known;
    if (attempt !== this.attempt || (phase !== 'showing' && phase !== 'listening')) return false;
    if (phase === 'showing' && shown.length < known.length) return false;
    if (shown.some((pad, move) => pad !== (known[move] ?? pad))) return false;
    if (shown.length > known.length) this.#known = shown;
    return true;
  }

  /** `state` is that of the seat at this screen, or else the public one. Gives what to send. */
  follow(state: SimonPartyState, { status, visible }: Surroundings, isShared: boolean) {
    const { phase, seat, answer, round } = state;
    const owesAnswer = answer?.verdict === null;
    if (!isShared && owesAnswer) this.draft ??= new Draft(seat!, this.attempt);
    if (isShared && answer?.verdict) this.#handOver();

    // A room covers the game while it is cut off, and the player loses their place.
    if (status?.cutOff && this.draft && this.draft.pads.length < round) {
      this.draft = undefined;
      this.#stopShowing();
    }
    if (status?.cutOff) this.draft?.sendAgain();

    if (!visible || status?.cutOff || state.paused) {
      if (!this.showing?.isOver) this.#stopShowing();
    } else if (phase === 'showing' || (owesAnswer && (!isShared || this.isPrivate))) {
      this.showing ??= new Showing(this.#element, state, this.#changed);
    }
    this.showing?.feed(this.#known);
    // A spectator who was cut off will never be told the rest.
    if (phase === 'listening' && this.showing?.isStarved) this.#stopShowing();

    const isHeard = phase === 'listening' && owesAnswer && !status?.cutOff && !state.paused;
    return (isHeard && this.draft?.takeUnsent()) || ([] as SimonIntent[]);
  }

  /** On a shared screen: the person in this seat is ready. */
  begin(seat: number, watchesAgain: boolean) {
    this.draft = new Draft(seat, this.attempt);
    this.isPrivate = watchesAgain;
    if (watchesAgain) this.#stopShowing();
    this.#cancelSettling = after(this.#element, SETTLE_MS, () => {
      this.#cancelSettling = undefined;
      this.#changed();
    });
  }

  /** Whether the sequence is still to be seen. It can be over before the rules have said so. */
  isShowing({ phase }: SimonPartyState) {
    return this.showing ? !this.showing.isOver : phase === 'showing';
  }

  takesPresses(state: SimonPartyState) {
    const isOpen = state.answer?.verdict === null && !state.paused && !this.isShowing(state);
    return isOpen && !this.#cancelSettling && !!this.draft && this.draft.pads.length < state.round;
  }

  stop() {
    this.#stopShowing();
    this.#cancelHandOver?.();
    this.#cancelSettling?.();
  }

  #stopShowing() {
    this.showing?.stop();
    this.showing = undefined;
  }

  #handOver() {
    this.#cancelHandOver ??= after(this.#element, HAND_OVER_MS, () => {
      this.draft = this.#cancelHandOver = undefined;
      this.isPrivate = false;
      this.#changed();
    });
  }
}
