import { css, render, type ReactiveController, type ReactiveElement } from 'lit';
import { cardBack } from './deck.js';
import { moveTo, placeSelector, spotOf, wantsStillness, type Place, type Spot } from './places.js';

const FLIGHT_MS = 380;
const GAP_MS = 70;
const DEAL_MS = 600;
const SHOUT_MS = 1100;
/** More than these in the air at once show nothing more, and cost frames. */
const MOST_IN_A_FLOCK = 6;
const MOST_IN_A_DEAL = 20;

const towards = (from: Spot, to: Spot) => `${to.x - from.x}px ${to.y - from.y}px`;

/**
 * Shows how cards got where they are. The table is always right at once, and takes presses while
 * they fly. Places are measured before anything is added, so a move costs one layout.
 */
export class CardMotion implements ReactiveController {
  readonly #host: ReactiveElement;
  #planned: (() => void)[] = [];
  readonly #flying: HTMLElement[] = [];
  /**
   * In a deal, how long each animation lasts, with its waits as keyframes. The browser repaints
   * whenever one begins or ends, which would otherwise be in nearly every frame.
   */
  #togetherMs = 0;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Runs `moves` after the coming update, unless the player has asked for less motion. */
  plan(moves: () => void) {
    if (!wantsStillness(this.#host)) this.#planned.push(moves);
  }

  hostUpdated() {
    const layer = this.#find('.flights');
    for (const moves of this.#planned.splice(0)) if (layer) moves();
    layer?.append(...this.#flying.splice(0));
  }

  hostDisconnected() {
    for (const animation of this.#host.shadowRoot!.getAnimations()) animation.cancel();
  }

  /** Where a place is now, or one card of it. A card that is being dragged is where it was let go. */
  spot(place: Place, card?: string | number): Spot | undefined {
    const dragged =
      card !== undefined && this.#find(`.flights [data-card="${CSS.escape(`${card}`)}"]`);
    const element = dragged || this.card(place, card) || this.#find(placeSelector(place));
    if (!element) return undefined;
    const spot = spotOf(element);
    return { ...spot, width: Math.min(spot.width, element.offsetHeight / 1.5) };
  }

  /** The element of a card that lies face up in a place: the uppermost, if there are several. */
  card(place: Place, card?: string | number) {
    const selector = `${placeSelector(place)} [data-card="${CSS.escape(`${card}`)}"]`;
    return [...this.#host.renderRoot.querySelectorAll<HTMLElement>(selector)].at(-1);
  }

  /** Flies cards face down. */
  fly(from: Place, to: Place, count = 1, delayMs = 0) {
    for (let card = 0; card < Math.min(count, MOST_IN_A_FLOCK); card++) {
      this.send(cardBack, this.spot(from), this.spot(to), delayMs + card * GAP_MS);
    }
  }

  /** Flies a back to each card of a hand, which shows as it arrives. No face is ever in the air. */
  draw(from: Place, cards: readonly HTMLElement[], gapMs = GAP_MS) {
    const start = cards[0] && this.spot(from);
    for (const [index, card] of cards.entries()) {
      const delay = Math.min(index * gapMs, DEAL_MS);
      if (index < MOST_IN_A_DEAL) this.send(cardBack, start, spotOf(card), delay);
      const duration = Math.max(this.#togetherMs, delay + FLIGHT_MS);
      const lands = (delay + FLIGHT_MS) / duration;
      card.animate(
        { opacity: [0, 0, 1, 1], offset: [0, lands - 60 / duration, lands, 1] },
        duration,
      );
    }
  }

  /** Deals round the table, in the order of `seats`. */
  deal(from: Place, seats: readonly number[]) {
    const rounds = Math.ceil(MOST_IN_A_DEAL / Math.max(seats.length, 4));
    const roundMs = DEAL_MS / rounds;
    const start = this.spot(from);
    this.#togetherMs = DEAL_MS + FLIGHT_MS;
    for (const [place, seat] of seats.entries()) {
      const faces = [
        ...this.#host.renderRoot.querySelectorAll<HTMLElement>(
          `${placeSelector(seat)} [data-card]`,
        ),
      ];
      this.draw(from, faces, DEAL_MS / faces.length);
      const end = faces.length ? undefined : this.spot(seat);
      for (let round = 0; round < rounds; round++) {
        this.send(cardBack, start, end, (round + place / seats.length) * roundMs);
      }
    }
    this.#togetherMs = 0;
  }

  /** A card that is in its new place comes there from a spot. */
  land(card?: HTMLElement, from?: Spot) {
    if (!card || !from) return;
    const to = spotOf(card);
    card.animate(
      [{ offset: 0, translate: towards(to, from), scale: from.width / to.width, rotate: '-25deg' }],
      {
        duration: FLIGHT_MS,
        easing: 'ease-out',
      },
    );
  }

  /** After a look at it, a card leaves for a place, and stays out of sight. */
  collect(card: HTMLElement, place: Place, delayMs: number) {
    const [from, to] = [spotOf(card), this.spot(place)];
    if (!to) return;
    card.animate(
      [
        { opacity: 1, offset: 0.8 },
        { translate: towards(from, to), scale: 0.4, opacity: 0 },
      ],
      {
        duration: FLIGHT_MS,
        delay: delayMs,
        easing: 'ease-in',
        fill: 'forwards',
      },
    );
  }

  /** Flies a picture of a card between two spots. */
  send(picture: unknown, from?: Spot, to?: Spot, delayMs = 0) {
    if (!from || !to) return;
    const width = Math.max(from.width, to.width);
    const at = (spot: Spot) => ({
      transform: `translate(${spot.x - from.x}px, ${spot.y - from.y}px) scale(${spot.width / width})`,
    });
    const [start, end] = [at(from), at(to)];
    const duration = Math.max(this.#togetherMs, delayMs + FLIGHT_MS);
    const [leaves, lands] = [delayMs / duration, (delayMs + FLIGHT_MS) / duration];
    const frames = [
      start,
      { ...start, offset: leaves, opacity: 0 },
      { ...start, offset: leaves, opacity: 1, easing: 'ease-in-out' },
      { ...end, offset: lands, opacity: 1 },
      { ...end, offset: lands, opacity: 0 },
      end,
    ];
    this.#show('flight', picture, from, frames, { duration }).style.setProperty(
      '--w',
      `${width}px`,
    );
  }

  /** Shows a few words or a symbol, large, for a second. It is for the eye alone: announce it too. */
  shout(content: unknown, place: Place = 'middle', delayMs = 0) {
    const spot = this.spot(place);
    if (!spot) return;
    // It drifts inwards from a seat, which may be at the very edge.
    const middle = this.spot('middle') ?? spot;
    const inwards = `${(middle.x - spot.x) * 0.3}px ${(middle.y - spot.y) * 0.3}px`;
    const shown = { translate: inwards, scale: 1, rotate: '-6deg', opacity: 1 };
    const frames = [
      {
        translate: '0 0',
        scale: 0.2,
        rotate: '-40deg',
        opacity: 1,
        easing: 'cubic-bezier(.3,1.7,.6,1)',
      },
      { ...shown, offset: 0.25 },
      { ...shown, offset: 0.85 },
      { ...shown, scale: 1.3, opacity: 0 },
    ];
    this.#show('shout', content, spot, frames, { duration: SHOUT_MS, delay: delayMs }).part.add(
      'moment',
    );
  }

  #show(name: string, content: unknown, at: Spot, frames: Keyframe[], timing: EffectTiming) {
    const element = this.#host.ownerDocument.createElement('div');
    element.className = name;
    render(content, element);
    moveTo(this.#find('.flights')!, element, at);
    this.#flying.push(element);
    const animation = element.animate(frames, timing);
    animation.onfinish = animation.oncancel = () => element.remove();
    return element;
  }

  #find(selector: string) {
    return this.#host.renderRoot.querySelector<HTMLElement>(selector);
  }
}

export const motionStyles = css`
  .flights {
    position: absolute;
    inset: 0 auto auto 0;
    z-index: 3;
    direction: ltr;
    pointer-events: none;
  }

  .flight,
  .dragged {
    position: absolute;
    width: var(--w);
    margin: calc(var(--w) * -0.75) calc(var(--w) * -0.5);
  }

  .flight {
    opacity: 0;
  }

  .dragged {
    rotate: 4deg;
  }

  .shout {
    position: absolute;
    display: grid;
    place-content: center;
    width: 8em;
    height: 2em;
    margin: -1em -4em;
    color: #fff;
    font-size: clamp(30px, 11cqmin, 220px);
    font-weight: 900;
    line-height: 1;
    text-align: center;
    text-shadow:
      0 0.08em #1c1f2b,
      0.04em 0.03em #1c1f2b,
      -0.04em 0.03em #1c1f2b,
      0 -0.04em #1c1f2b,
      0 0 0.4em #000;
    opacity: 0;
    forced-color-adjust: none;
  }
`;
