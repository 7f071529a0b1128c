import { css, html } from 'lit';
import type { SimonMode } from '../../../channels/simon.js';
import { RulesForm, themeStyles } from '../../../kit/elements.js';
import { modeStyles, renderModes } from '../modes.js';
import { simon, type SimonStrings } from '../strings.js';
import { partyWords } from './words.js';

const rulesStyles = css`
  .form {
    display: grid;
    gap: 10px;
    color: var(--_text);
  }

  h3 {
    font-size: 1em;
  }

  .hint {
    color: var(--_muted);
    font-size: 0.875em;
  }
`;

/** The choice of mode, in a room's lobby. */
export class SimonRules extends RulesForm<{ mode?: SimonMode }, SimonStrings> {
  static override styles = [themeStyles, modeStyles, rulesStyles];

  readonly #words = partyWords(this);

  constructor() {
    super(simon);
  }

  protected override render() {
    const { text, readonly } = this;
    const words = this.#words(text.locale);
    const mode = this.options?.mode ?? 'morse';
    return html`<div class="form" lang=${text.locale}>
      <h3>${text.mode}${readonly ? `: ${text[mode]}` : ''}</h3>
      ${readonly ? '' : renderModes({ mode }, text, (mode) => this.edited({ mode }))}
      <p class="hint">${words[`${mode}Hint`]} ${words.intro}</p>
    </div>`;
  }
}
