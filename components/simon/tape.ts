import { css, html, nothing } from 'lit';
import type { SimonState } from '../../channels/simon.js';
import type { SimonStrings } from './strings.js';

const asMarks = (code: string) => code.replaceAll('.', '•').replaceAll('-', '–');

/** The codes show only after a loss: during play they would give the sequence away. */
export const renderTape = ({ letters, phase, mode }: SimonState, text: SimonStrings) =>
  mode === 'classic'
    ? nothing
    : html`<div
        class="tape ${letters.length ? '' : 'empty'}"
        part="tape"
        role="group"
        aria-label=${text.tape}
        tabindex=${letters.length > 2 ? 0 : nothing}
      >
        ${
          letters.length
            ? html`<div class="print">
                ${letters.map((letter) => html`<b>${letter.text}</b>`)}
                ${phase === 'lost' ? letters.map(({ code }) => html`<i>${asMarks(code)}</i>`) : nothing}
              </div>`
            : html`<p class="blank" dir="auto">${text.blankTape}</p>`
        }
      </div>`;

export const tapeStyles = css`
  /* Reversed, so that a long tape stays scrolled to its newest letter. */
  .tape {
    grid-area: tape;
    margin-top: clamp(4px, 6cqh - 18px, 18px);
    display: flex;
    flex-direction: row-reverse;
    height: 54px;
    overflow: auto hidden;
    scrollbar-width: thin;
    direction: ltr;
    border-radius: 3px;
    background:
      radial-gradient(circle, #0003 1.5px, #0000 2px) 0 1px / 10px 7px repeat-x,
      var(--arcade-tape, #f5e7c4);
    color: var(--arcade-tape-text, #3a2c18);
    box-shadow: 0 1px 4px #0004;
    font-family: ui-monospace, monospace;
  }

  .ending .tape {
    margin: 0;
  }

  .print {
    display: grid;
    flex: none;
    justify-items: center;
    margin: auto;
    padding: 5px 12px 0;
    white-space: pre;
  }

  .print b {
    grid-row: 1;
    padding: 0 2px;
    font-size: 24px;
    line-height: 1.15;
    animation: type 0.25s ease-out;
  }

  .print i {
    grid-row: 2;
    padding: 0 5px;
    font: 700 15px/0.9 sans-serif;
    letter-spacing: 2px;
  }

  .blank {
    margin: auto;
    padding: 5px 5px 0;
    font-size: 13px;
    line-height: 1.1;
    text-align: center;
    opacity: 0.8;
  }

  @keyframes type {
    from {
      scale: 2;
      opacity: 0;
    }
  }
`;
