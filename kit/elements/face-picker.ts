import { css, html } from 'lit';
import { live } from 'lit/directives/live.js';
import { LOOK_COLORS, LOOK_FACES, type Look } from '../../channels/looks.js';
import type { LookStrings } from './face-picker.strings.js';
import { colorOf, face } from './face.js';

interface LookPicker {
  readonly look: Look;
  /** Other players' looks. Their colours cannot be picked. */
  readonly taken?: readonly Look[];
  readonly words: LookStrings;
  readonly choose: (look: Look) => void;
}

const swatch = (look: Look) =>
  html`<svg class="face" viewBox="-1 -1 2 2" aria-hidden="true">
    <circle r="1" fill=${colorOf(look)} />
  </svg>`;

/** Two groups of radio buttons, one at a time in a shadow root. Needs `faceStyles` and `lookPickerStyles`. */
export function lookPicker({ look, taken = [], words, choose }: LookPicker) {
  const group = (
    key: keyof Look,
    values: readonly Look[keyof Look][],
    draw: (look: Look) => unknown,
  ) =>
    html`<div role="radiogroup" aria-label=${words[key]}>
      ${values.map((value) => {
        const option = { ...look, [key]: value };
        const isChosen = look[key] === value;
        return html`<label title=${words[value]}>
          <input
            type="radio"
            name="look-${key}"
            aria-label=${words[value]}
            .checked=${live(isChosen)}
            ?disabled=${!isChosen && taken.some(({ color }) => color === value)}
            @change=${() => choose(option)}
          />
          ${draw(option)}
        </label>`;
      })}
    </div>`;
  return html`<div class="look-picker" part="look-picker">
    ${group('face', LOOK_FACES, face)}${group('color', LOOK_COLORS, swatch)}
  </div>`;
}

export const lookPickerStyles = css`
  .look-picker {
    --face: 40px;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px 20px;
  }

  .look-picker > div {
    display: grid;
    grid-template-columns: repeat(5, 48px);
  }

  .look-picker > :last-child {
    --face: 30px;
  }

  .look-picker label {
    position: relative;
    display: grid;
    place-items: center;
    height: 48px;
  }

  .look-picker label input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    cursor: pointer;
    appearance: none;
  }

  .look-picker label :checked {
    border: 3px solid var(--_text);
  }

  .look-picker :disabled + .face {
    opacity: 0.25;
    scale: 0.6;
  }
`;
