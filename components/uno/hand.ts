import { html, nothing } from 'lit';
import type { UnoState } from '../../channels/uno.js';
import { claimKey } from '../shared/keys.js';
import { cardBack, cardFace, cardName } from './card.js';
import { isMyTurn, nameOf, playsOf, type Scene } from './scene.js';
import { handChanges } from './states.js';

/** More than this do not fit in one row on a phone. */
const MOST_IN_A_FAN = 11;

function slotsOf(state: UnoState) {
  const arrivals = handChanges(state).flatMap((event) =>
    event.type === 'draw' ? event.cards : [],
  );
  return state.hand.map((card, index, hand) => {
    const copy = index - hand.indexOf(card);
    const isNew = hand.lastIndexOf(card) - index < arrivals.filter((id) => id === card).length;
    return { card, isNew, key: `${card} ${copy}`, playable: playsOf(state, card).length > 0 };
  });
}

/** The fan of cards. It is one stop for Tab, and the arrow keys move along it. */
export class Hand {
  /** The key of the card that last had the focus. */
  #current?: string;
  #pointerType = '';

  /** The next focus goes to a card that can be played. */
  forgetPlace() {
    this.#current = undefined;
  }

  /** Left and Right go card by card; Up and Down go to those that can be played. */
  keyDown(event: KeyboardEvent, root: ParentNode) {
    const cards = [...root.querySelectorAll<HTMLElement>('button.slot')];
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
    if (!cards.length || !(event.key in targets)) return;
    claimKey(event);
    (at < 0 ? cards.find((card) => !card.tabIndex) : targets[event.key])?.focus();
  }

  render(scene: Scene) {
    const { state, text, moves } = scene;
    const { nearSeat } = scene.seating;
    const isOpen = state.seat !== null;
    const slots = slotsOf(state);
    const count = isOpen
      ? slots.length
      : Math.min(state.players[nearSeat]?.cards ?? 0, MOST_IN_A_FAN);
    const place = (index: number) => (index + 0.5) / count - 0.5;
    const current =
      slots.find(({ key }) => key === this.#current) ??
      slots.find(({ playable }) => playable) ??
      slots[0];

    const moveTo = (key: string) => {
      this.#current = key;
      scene.table.update();
    };
    const press = (event: MouseEvent, index: number, key: string) => {
      // Safari calls every click a mouse's; elsewhere a finger may go down just beside the hand.
      const pointers = [this.#pointerType, (event as PointerEvent).pointerType];
      const byTouch = event.detail > 0 && pointers.includes('touch');
      moveTo(key);
      moves.pressCard(scene, index, key, byTouch);
    };
    const renderSlot = ({ card, key, playable, isNew }: (typeof slots)[0], index: number) =>
      html`<button
        type="button"
        class="slot ${playable ? 'playable' : ''} ${key === moves.raised ? 'raised' : ''} ${isNew ? 'new' : ''}"
        value=${card}
        aria-label=${cardName(text, card)}
        aria-description=${isNew ? text.newCard : nothing}
        aria-disabled=${!playable}
        tabindex=${key === current?.key ? 0 : -1}
        ?data-primary=${key === current?.key}
        data-place=${place(index)}
        @focus=${() => moveTo(key)}
        @click=${(event: MouseEvent) => press(event, index, key)}
      >
        <i>${cardFace(card)}</i>
      </button>`;

    return html`<div
      class="hand ${count > MOST_IN_A_FAN ? 'crowded' : ''} ${isMyTurn(state) ? 'active' : ''}"
      part="hand"
      role=${isOpen ? 'toolbar' : nothing}
      aria-label=${isOpen ? text.hand(nameOf(state, nearSeat), count) : nothing}
      data-seat=${nearSeat}
      data-count=${count}
      @pointerdown=${(event: PointerEvent) => (this.#pointerType = event.pointerType)}
    >
      ${
        isOpen
          ? slots.map(renderSlot)
          : Array.from(
              { length: count },
              (_, index) =>
                html`<span class="slot" data-place=${place(index)}><i>${cardBack}</i></span>`,
            )
      }
    </div>`;
  }
}
