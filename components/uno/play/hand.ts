import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { cardName } from '../cards/card-names.js';
import { cardBack, cardFace } from '../cards/card.js';
import type { Context } from '../common/context.js';
import { inlineStyle } from '../../../kit/elements.js';
import { nameOf } from '../common/names.js';
import { isMyTurn, jumpInCard } from '../common/state.js';
import type { HandController, HeldCard } from './hand-controller.js';
import type { MoveController } from './move-controller.js';

/** More than this do not fit in one row on a phone. */
const MOST_IN_A_FAN = 11;

/** The fan of cards at the near seat: faces if the state has them, and otherwise backs. */
export function renderHand(
  context: Context,
  seat: number,
  hand: HandController,
  moves: MoveController,
) {
  const { state, text } = context;
  const { cards, current } = hand;
  const isOpen = state.seat !== null;
  const count = isOpen ? cards.length : Math.min(state.players[seat]?.cards ?? 0, MOST_IN_A_FAN);
  const twin = jumpInCard(state);
  const isOut = !!state.players[seat]?.out;
  const crowded = count > MOST_IN_A_FAN;
  const spread = crowded ? 0 : Math.min(count * 2.4, 16);
  const placed = (index: number) => {
    const place = (index + 0.5) / count - 0.5;
    return inlineStyle({
      rotate: `${place * spread}deg`,
      translate: `0 ${place ** 2 * spread * 2.4}px`,
    });
  };

  const press = (event: MouseEvent, index: number, key: number) => {
    // Safari calls every click a mouse's; elsewhere a finger may go down just beside the hand.
    const pointers = [hand.pointerType, (event as PointerEvent).pointerType];
    hand.moveTo(key);
    moves.pressCard(context, index, key, event.detail > 0 && pointers.includes('touch'));
  };
  const renderFace = ({ card, key, playable, isNew }: HeldCard, index: number) =>
    html`<button
      type="button"
      class=${classMap({ slot: true, playable, twin: card === twin, raised: key === moves.raised, new: isNew })}
      value=${card}
      aria-label=${cardName(text, card)}
      aria-description=${isNew ? text.newCard : nothing}
      aria-disabled=${!playable}
      tabindex=${key === current?.key ? 0 : -1}
      ?data-primary=${key === current?.key}
      @focus=${() => hand.moveTo(key)}
      @click=${(event: MouseEvent) => press(event, index, key)}
    >
      <i ${placed(index)}>${guard([card], () => cardFace(card))}</i>
    </button>`;
  const renderBack = (_: unknown, index: number) =>
    html`<span class="slot"><i ${placed(index)}>${cardBack}</i></span>`;

  return html`<div
    class=${classMap({ hand: true, crowded, active: isMyTurn(state) && state.legal.length > 0, out: isOut })}
    part="hand"
    role=${isOpen ? 'toolbar' : nothing}
    aria-label=${isOpen ? text.hand(nameOf(state, seat), count) : nothing}
    data-seat=${seat}
    ${inlineStyle({ '--count': crowded ? count : 0 })}
    @pointerdown=${(event: PointerEvent) => (hand.pointerType = event.pointerType)}
  >
    ${isOpen ? repeat(cards, ({ key }) => key, renderFace) : Array.from({ length: count }, renderBack)}
  </div>`;
}
