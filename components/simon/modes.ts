import { css, html } from 'lit';
import type { SimonMode, SimonState } from '../../channels/simon.js';
import type { SimonStrings } from './strings.js';

const MODES = ['morse', 'classic'] as const;

/** The player's choice of mode, between games. */
export const renderModes = (
  state: Pick<SimonState, 'mode'>,
  text: Required<SimonStrings>,
  choose: (mode: SimonMode) => void,
) => {
  // The model may not take the choice, so only its next state moves the mark.
  const change = ({ target }: Event, mode: SimonMode) => {
    for (const radio of (target as Element).closest('.modes')!.querySelectorAll('input')) {
      radio.checked = radio.value === state.mode;
    }
    choose(mode);
  };
  return html`<div class="modes" part="modes" role="radiogroup" aria-label=${text.mode}>
    ${MODES.map(
      (mode) =>
        html`<label>
          <input
            type="radio"
            name="mode"
            value=${mode}
            .checked=${mode === state.mode}
            @change=${(event: Event) => change(event, mode)}
          />
          ${text[mode]}
        </label>`,
    )}
  </div>`;
};

export const modeStyles = css`
  .modes {
    display: flex;
    flex: 2 1 auto;
    flex-wrap: wrap;
    border-radius: calc(var(--_radius) * 0.66);
    background: var(--_raised);
    box-shadow: inset 0 0 0 1px var(--_border);
  }

  .modes label {
    position: relative;
    display: grid;
    flex: auto;
    place-items: center;
    min-width: 44px;
    height: 44px;
    padding: 0 4px;
    border-radius: inherit;
    font-weight: 700;
  }

  .modes label:has(:checked) {
    background: var(--_text);
    color: var(--_surface);
  }

  .modes input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    appearance: none;
    border-radius: inherit;
    cursor: pointer;
  }

  @media (forced-colors: active) {
    .modes :checked {
      border: 3px solid Highlight;
    }
  }
`;
