import { html, nothing } from 'lit';
import type { UnoChallengedHand } from '../../channels/uno.js';
import { dialog } from '../shared/dialog.js';
import { button } from './button.js';
import { colorMark, COLORS, namedCard } from './card.js';
import { nameOf, playsOf, type Scene } from './scene.js';

/** It covers only the felt, since the choice depends on the hand. */
export const renderColorPicker = ({ state, text, moves }: Scene) =>
  dialog({
    name: 'picker',
    title: text.chooseColor,
    content: html`<div class="colors">
      ${COLORS.map(
        (color) =>
          html`<button
            type="button"
            class="button ${color}"
            part="button"
            data-primary
            @click=${() => moves.chooseColor(state, color)}
          >
            ${colorMark(color)}${text[color]}
          </button>`,
      )}
    </div>`,
    actions: moves.choice && button(text.cancel, () => moves.cancel()),
  });

export function renderPartnerPicker({ state, text, moves }: Scene) {
  const { card, color } = moves.choice!;
  const plays = playsOf(state, card).filter((play) => play.color === color);
  return dialog({
    title: text.choosePartner,
    content: html`<div class="partners">
      ${plays.map((play) => {
        const { name, cards } = state.players[play.target!]!;
        return button(name, () => moves.make(play), { primary: true, note: text.cards(cards) });
      })}
    </div>`,
    actions: button(text.cancel, () => moves.cancel()),
  });
}

export const verdict = ({ state, text }: Scene, { seat, color, bluff }: UnoChallengedHand) =>
  (bluff ? text.bluff : text.noBluff)(nameOf(state, seat), text[color]);

/** Play goes on beside it. When the curtain waits, it is Done that puts it away. */
export function renderChallenged(scene: Scene) {
  const { text, seating } = scene;
  const shown = seating.challenged;
  if (!shown) return nothing;
  return dialog({
    name: 'picker challenged',
    title: verdict(scene, shown),
    content: html`<div class="cards" tabindex="0" role="group" aria-label=${text.challenge}>
      ${shown.hand.map((card) => namedCard(text, card))}
    </div>`,
    actions: seating.waitsForDone
      ? nothing
      : button(text.close, () => seating.done(), { primary: true }),
  });
}
