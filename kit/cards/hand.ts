import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { inlineStyle } from '../elements/inline-style.js';
import { claimKey, isGameKey } from '../elements/keys.js';
import { cardBack, type CardValue } from './deck.js';
import { CardDrag } from './drag.js';

/** More than this do not fit in one row on a phone. */
const MOST_IN_A_FAN = 13;
const MOST_IN_A_NARROW_ROW = 10;
const MOST_IN_A_WIDE_ROW = 22;

export interface HeldCard<Card> {
  readonly card: Card;
  /** For screen readers. */
  readonly name: string;
  readonly playable: boolean;
  /** Makes the card a toggle, which one tap turns. */
  readonly selected?: boolean;
  /** Marks a card that has just come with a dot, and gives screen readers this word for it. */
  readonly fresh?: string;
  /** Lights the card up. */
  readonly urged?: boolean;
}

export interface HandView<Card> {
  readonly seat: number;
  readonly label: string;
  readonly cards: readonly HeldCard<Card>[];
  /** Dims the cards that cannot be played. */
  readonly active: boolean;
  /** A playable card was clicked, tapped twice, dragged out, or pressed by a key. */
  readonly play: (card: Card, index: number) => void;
  /** A card that cannot be played was pressed. */
  readonly refuse?: (card: Card, index: number) => void;
  /** A first tap has raised a playable card. */
  readonly raise?: (card: Card, index: number) => void;
}

/** A card's place in the fan. */
function fanned(index: number, count: number) {
  const spread = count > MOST_IN_A_FAN ? 0 : Math.min(count * 2.4, 14);
  const place = (index + 0.5) / count - 0.5;
  return inlineStyle({
    rotate: `${place * spread}deg`,
    translate: `0 ${place ** 2 * spread * 2.4}px`,
  });
}

/** Rows of equal length, for a hand that is too large for a fan. */
function rowsOf(count: number) {
  const perRow = (most: number) =>
    count > MOST_IN_A_FAN ? Math.ceil(count / Math.ceil(count / most)) : 0;
  return inlineStyle({
    '--narrow': perRow(MOST_IN_A_NARROW_ROW),
    '--wide': perRow(MOST_IN_A_WIDE_ROW),
  });
}

/** The near seat's cards, for one who may not see them. */
export function hiddenHand(seat: number, cards: number) {
  const length = Math.min(cards, MOST_IN_A_FAN);
  return html`<div class="hand" part="hand" data-place=${seat}>
    ${Array.from({ length }, (_, index) => html`<span class="slot"><i ${fanned(index, length)}>${cardBack}</i></span>`)}
  </div>`;
}

/** A fan of cards to play from, by mouse, finger, drag or keys: one stop for Tab, then arrows. */
export class Hand<Card extends CardValue> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #face: (card: Card) => unknown;
  readonly #drag = new CardDrag();
  #view?: HandView<Card>;
  /** A key stays with its card while that is in the hand, and tells two copies apart. */
  #held: readonly (HeldCard<Card> & { readonly key: number })[] = [];
  #nextKey = 0;
  /** The keys of the card that last had the focus, and of the one that a tap has raised. */
  #place?: number;
  #raised?: number;
  #leavesDeadCard = false;
  #pointerType = '';

  constructor(host: ReactiveElement, face: (card: Card) => unknown) {
    this.#host = host;
    this.#face = face;
    host.addController(this);
  }

  hostUpdated() {
    this.#drag.dropStale();
  }

  /** After the coming update, Tab stops on a card that can be played. */
  leaveDeadCard() {
    this.#leavesDeadCard = true;
  }

  /** Left and Right go card by card; Up and Down go to those that can be played. */
  keyDown(event: KeyboardEvent) {
    const root = this.#host.renderRoot;
    const cards = [...root.querySelectorAll<HTMLElement>('button.slot:not([inert] *)')];
    const at = cards.indexOf(event.target as HTMLElement);
    const onward = [...cards.slice(at + 1), ...cards.slice(0, at + 1)];
    const backward = [...cards.slice(at), ...cards.slice(0, at)];
    const isPlayable = (card: Element) => card.matches('.playable');
    const targets: Record<string, HTMLElement | undefined> = {
      ArrowRight: onward[0],
      ArrowLeft: backward.at(-1),
      ArrowUp: onward.find(isPlayable),
      ArrowDown: backward.findLast(isPlayable),
      Home: cards[0],
      End: cards.at(-1),
    };
    if (!cards.length || !(event.key in targets) || !isGameKey(event, root)) return;
    claimKey(event);
    (at < 0 ? cards.find((card) => !card.tabIndex) : targets[event.key])?.focus();
  }

  render(view: HandView<Card>) {
    this.#follow(view);
    const held = this.#held;
    const current = this.#current?.key;
    const renderCard = (
      { card, key, name, playable, selected, fresh, urged }: (typeof held)[number],
      index: number,
    ) =>
      html`<button
        type="button"
        class=${classMap({ slot: true, playable, urged: !!urged, raised: key === this.#raised, new: !!fresh })}
        value=${card}
        aria-label=${name}
        aria-description=${fresh ?? nothing}
        aria-disabled=${!playable}
        aria-pressed=${selected ?? nothing}
        tabindex=${key === current ? 0 : -1}
        ?data-primary=${key === current}
        @focus=${() => this.#moveTo(key)}
        @click=${(event: PointerEvent) => this.#click(event, key)}
        @pointerdown=${(event: PointerEvent) => this.#pointerDown(event, key, playable)}
      >
        <i data-card=${card} ${fanned(index, held.length)}
          >${guard([card], () => this.#face(card))}</i
        >
      </button>`;
    const toggles = held.some(({ selected }) => selected !== undefined);
    return html`<div
      class=${classMap({ hand: true, crowded: held.length > MOST_IN_A_FAN, active: view.active, toggles })}
      part="hand"
      role="toolbar"
      aria-label=${view.label}
      data-place=${view.seat}
      ${rowsOf(held.length)}
      @keydown=${(event: KeyboardEvent) => this.keyDown(event)}
    >
      ${repeat(held, ({ key }) => key, renderCard)}
    </div>`;
  }

  /** The card that Tab stops on. */
  get #current() {
    const held = this.#held;
    return (
      held.find(({ key }) => key === this.#place) ??
      held.find(({ playable }) => playable) ??
      held[0]
    );
  }

  #follow(view: HandView<Card>) {
    const before = this.#held;
    const copies = (cards: readonly HeldCard<Card>[], card: Card) =>
      cards.filter((each) => each.card === card).length;
    // Of two copies, the one that was pressed is the one that has gone.
    const kept = before.filter(
      ({ card, key }) => key !== this.#place || copies(view.cards, card) >= copies(before, card),
    );
    this.#view = view;
    this.#held = view.cards.map((held) => {
      const at = kept.findIndex(({ card }) => card === held.card);
      return { ...held, key: at < 0 ? this.#nextKey++ : kept.splice(at, 1)[0]!.key };
    });
    const [was, is] = [before, this.#held].map((cards) =>
      cards.map(({ key, playable }) => [key, playable]).join(),
    );
    if (was !== is) this.#raised = undefined;
    if (this.#leavesDeadCard && !this.#current?.playable) this.#place = undefined;
    this.#leavesDeadCard = false;
  }

  #moveTo(key: number) {
    if (key !== this.#current?.key) this.#host.requestUpdate();
    this.#place = key;
  }

  #pointerDown(event: PointerEvent, key: number, playable: boolean) {
    this.#pointerType = event.pointerType;
    this.#drag.hasMoved = false;
    if (playable) this.#drag.begin(event, () => this.#press(key, false));
  }

  #click({ detail, pointerType }: PointerEvent, key: number) {
    const wasDragged = detail > 0 && this.#drag.hasMoved;
    this.#drag.hasMoved = false;
    // Safari calls every click a mouse's; elsewhere a finger may go down just beside the hand.
    if (!wasDragged)
      this.#press(key, detail > 0 && [this.#pointerType, pointerType].includes('touch'));
  }

  /** A finger can miss among overlapping cards, so its first tap only raises one. */
  #press(key: number, isTap: boolean) {
    const index = this.#held.findIndex((held) => held.key === key);
    if (index < 0) return;
    const { card, playable, selected } = this.#held[index]!;
    const raises = isTap && selected === undefined && this.#held.length > 1 && this.#raised !== key;
    const { play, raise, refuse } = this.#view!;
    this.#place = key;
    this.#raised = raises ? key : undefined;
    this.#host.requestUpdate();
    (playable ? (raises ? raise : play) : refuse)?.(card, index);
  }
}
