import type { ReactiveController, ReactiveElement } from 'lit';
import type { UnoEvent, UnoState } from '../../../channels/uno.js';

const FLIGHT_MS = 360;
const GAP_MS = 70;
const MOST_IN_A_FLOCK = 6;
const DECK = '.draw-pile';

interface Place {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** A centre on the stage. Offsets, unlike client rectangles, ignore the transforms of ancestors. */
function placeOf(element: HTMLElement): Place {
  let [x, y] = [element.offsetWidth / 2, element.offsetHeight / 2];
  let box: HTMLElement | null = element;
  for (; box && !box.matches('.stage'); box = box.offsetParent as HTMLElement | null) {
    x += box.offsetLeft - box.scrollLeft;
    y += box.offsetTop - box.scrollTop;
  }
  return { x, y, width: element.offsetWidth };
}

/** Cards fly from where they were to where they go. The table is already right; this only shows how. */
export class Flights implements ReactiveController {
  readonly #host: ReactiveElement;
  #takeOff?: () => void;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Called before an update, while a card that was played is still in the hand. */
  prepare(events: readonly UnoEvent[], state: UnoState) {
    const scope = this.#host.ownerDocument.defaultView;
    if (!events.length || !scope || scope.matchMedia('(prefers-reduced-motion)').matches) return;
    const play = events.findLast(({ type }) => type === 'play');
    const playedFrom =
      play?.type === 'play'
        ? (this.#place(`[data-seat="${play.seat}"] [value="${play.card}"] i`) ??
          this.#seatPlace(play.seat))
        : undefined;
    this.#takeOff = () => this.#fly(events, state, playedFrom);
  }

  hostUpdated() {
    this.#takeOff?.();
    this.#takeOff = undefined;
  }

  hostDisconnected() {
    for (const animation of this.#host.shadowRoot!.getAnimations()) animation.cancel();
  }

  #fly(events: readonly UnoEvent[], { seat: viewer, players }: UnoState, playedFrom?: Place) {
    const deck = this.#place(DECK);
    const handOf = (seat: number) =>
      (seat === viewer && (this.#place('.slot.new i') ?? this.#place('.hand'))) ||
      this.#seatPlace(seat);
    let delay = 0;
    const flock = (from?: Place, to?: Place, count = 3) => {
      for (let card = 0; card < count && delay < MOST_IN_A_FLOCK * GAP_MS; card++) {
        if (from && to) this.#flyBack(from, to, delay);
        delay += GAP_MS;
      }
    };
    for (const event of events) {
      if (event.type === 'draw') flock(deck, handOf(event.seat), event.count);
      if (event.type === 'swap') {
        flock(handOf(event.seat), handOf(event.target));
        flock(handOf(event.target), handOf(event.seat));
      }
      if (event.type === 'rotate') {
        const seats = players.flatMap(({ out }, seat) => (out ? [] : seat));
        for (const [place, seat] of seats.entries()) {
          delay = 0;
          flock(handOf(seat), handOf(seats.at((place + event.direction) % seats.length)!));
        }
      }
      if (event.type === 'deflect') this.#turnStack(event.seat, event.target);
      if (event.type === 'deal') {
        for (const seat of players.keys()) {
          delay = seat * 20;
          flock(deck, handOf(seat));
        }
      }
    }

    const to = this.#place('.discards');
    if (!playedFrom || !to) return;
    this.#find('.discards i:last-child')?.animate(
      [
        {
          offset: 0,
          translate: `${playedFrom.x - to.x}px ${playedFrom.y - to.y}px`,
          scale: Math.min(1, playedFrom.width / to.width),
          rotate: '-25deg',
        },
      ],
      { duration: FLIGHT_MS, easing: 'ease-out' },
    );
  }

  /** The stack's total turns round at the seat that deflects it, and heads for `target`. */
  #turnStack(seat: number, target: number) {
    const home = this.#place('.stack');
    const towards = (seat: number) => {
      const place = this.#seatPlace(seat);
      return home && place ? `${(place.x - home.x) * 0.7}px ${(place.y - home.y) * 0.7}px` : '0';
    };
    this.#find('.stack')?.animate(
      { translate: [towards(seat), towards(target), '0'], rotate: ['0turn', '1turn', '1turn'] },
      { duration: 3 * FLIGHT_MS, easing: 'ease-in-out' },
    );
  }

  /** Only backs fly to a hand, so that no flight can outlast the fall of the curtain with a secret. */
  #flyBack(from: Place, to: Place, delay: number) {
    const card = this.#find(`${DECK} .card`)!.cloneNode() as HTMLElement;
    this.#find('.flights')!.append(card);
    const frame = ({ x, y, width }: Place) => ({
      translate: `calc(${x}px - 50%) calc(${y}px - 50%)`,
      scale: Math.min(1, width / 80),
      opacity: 1,
    });
    const flight = card.animate([frame(from), frame(to)], {
      duration: FLIGHT_MS,
      delay,
      easing: 'ease-in-out',
    });
    flight.onfinish = flight.oncancel = () => card.remove();
  }

  #seatPlace(seat: number) {
    return this.#place(`.opponents [data-seat="${seat}"] .backs`) ?? this.#place('.hand');
  }

  #place(selector: string) {
    const element = this.#find(selector);
    return element ? placeOf(element) : undefined;
  }

  #find(selector: string) {
    return this.#host.renderRoot.querySelector<HTMLElement>(selector);
  }
}
