import { html } from 'lit';
import type { UnoChallengedHand } from '../../../channels/uno.js';
import { button, dialog } from '../../../kit/elements.js';
import { colorMark, COLORS, namedCard } from '../cards/card.js';
import type { Context } from '../common/context.js';
import { nameOf, teamName } from '../common/names.js';
import { playsOf } from '../common/state.js';
import { verdict } from '../narration/situation.js';
import type { MoveController } from './move-controller.js';

/** It covers only the felt, since the choice depends on the hand. */
export const renderColorPicker = ({ state, text }: Context, moves: MoveController) =>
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

export function renderSwapPicker({ state, text }: Context, moves: MoveController) {
  const { card, color } = moves.choice!;
  const plays = playsOf(state, card).filter((play) => play.color === color);
  return dialog({
    name: 'swap-picker',
    title: text.choosePartner,
    content: html`<div class="targets">
      ${plays.map((play) => {
        const { cards, team } = state.players[play.target!]!;
        const note = text.cards(cards) + (team == null ? '' : ` · ${teamName(text, team)}`);
        return button(nameOf(state, play.target!), () => moves.make(play), { primary: true, note });
      })}
    </div>`,
    actions: button(text.cancel, () => moves.cancel()),
  });
}

/** Play goes on beside it. It has no `close` when the curtain waits, and Done puts it away. */
export function renderChallenged(context: Context, shown: UnoChallengedHand, close?: () => void) {
  const { text } = context;
  return dialog({
    name: 'picker challenged',
    title: verdict(context, shown),
    content: html`<div class="cards" tabindex="0" role="group" aria-label=${text.challenge}>
      ${shown.hand.map((card) => namedCard(text, card))}
    </div>`,
    actions: close && button(text.close, close, { primary: true }),
  });
}
