import { html, nothing } from 'lit';
import { mixNameOf } from '../../../channels/uno-house.js';
import { cardFace } from '../cards/card.js';
import type { UnoText } from '../strings.js';
import { rulebook, type MixInForce } from './rulebook.js';

export const renderRulebook = (text: UnoText, mix: MixInForce) =>
  rulebook(text, mix).map(
    ({ title, card, sentences }) =>
      html`<div class="rule">
        ${card ? cardFace(card) : nothing}
        <p><b>${title}</b> ${sentences.join(' ')}</p>
      </div>`,
  );

export const renderRules = (text: UnoText, mix: MixInForce) =>
  html`<div class="rules" role="group" aria-label=${text.rules} tabindex="0">
    <p class="mix-name">${text[mixNameOf(mix) ?? 'custom']} · ${text.firstTo(mix.target)}</p>
    ${renderRulebook(text, mix)}
    <p class="muted">${text.controls} ${mix.jumpIn ? text.jumpInControl : nothing}</p>
  </div>`;
