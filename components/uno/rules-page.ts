import { html } from 'lit';
import type { UnoCard, UnoRules, UnoSymbol } from '../../channels/uno.js';
import { cardFace } from './card.js';
import type { UnoStrings } from './strings.js';

export const RULE_SETS: readonly UnoRules[] = ['classic', 'house-1', 'house-2', 'house-3'];

const SPECIAL_CARDS: readonly UnoCard[] = [
  'red-skip',
  'green-reverse',
  'blue-draw2',
  'wild',
  'wild-draw4',
  'wild-swap',
];

/** `current` is the rule set of the match on the table. */
export const renderRules = (text: UnoStrings, current?: UnoRules) =>
  html`<div class="rules" role="group" aria-label=${text.rules} tabindex="0">
    <p>${text.howToPlay} ${text.unoRule} ${text.scoringRule}</p>
    ${(current ? [current] : RULE_SETS).map(
      (rules) => html`<p><b>${text[rules]}</b>${text[`${rules}-summary`]}</p>`,
    )}
    ${SPECIAL_CARDS.map((card) => {
      const face = card.replace(/^(?!wild)\w+-/, '') as UnoSymbol;
      return html`<div>
        ${cardFace(card)}
        <p><b>${text[face]}</b>${text[`${face}-rule`]}</p>
      </div>`;
    })}
    <p class="muted">${text.controls}</p>
  </div>`;
