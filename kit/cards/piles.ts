import { css, html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { inlineStyle } from '../elements/inline-style.js';
import { cardBack, type CardValue } from './deck.js';

const DISCARDS_SHOWN = 4;

export interface DrawPileView {
  /** For screen readers. */
  readonly label: string;
  /** Shown on the pile: what a press does, or the number of cards. */
  readonly tag: string;
  readonly count: number;
  /** Without it, the pile cannot be pressed. */
  readonly press?: () => void;
  /** Lights the pile up, and gives it the focus. */
  readonly urged?: boolean;
}

/** A pile that lies face down. Its place is `draw-pile`. */
export const drawPile = ({ label, tag, count, press, urged = false }: DrawPileView) =>
  html`<button
    type="button"
    class=${classMap({ 'draw-pile': true, urged, empty: !count })}
    part="draw-pile"
    aria-label=${label}
    data-place="draw-pile"
    ?disabled=${!press}
    ?data-primary=${urged}
    @click=${press ?? nothing}
  >
    ${cardBack}<span class="tag">${tag}</span>
  </button>`;

export interface DiscardPileView<Card> {
  /** For screen readers. */
  readonly label: string;
  /** From the bottom up. */
  readonly cards: readonly Card[];
  readonly face: (card: Card) => unknown;
}

/** An untidy pile that lies face up. Its place is `discard-pile`. */
export function discardPile<Card extends CardValue>({ label, cards, face }: DiscardPileView<Card>) {
  const shown = cards.slice(-DISCARDS_SHOWN);
  // A card keeps its element, and its angle, as others land on it.
  const depth = (index: number) => cards.length - shown.length + index;
  return html`<div
    class="discards"
    part="discard-pile"
    role="img"
    aria-label=${label}
    data-place="discard-pile"
  >
    ${repeat(
      shown,
      (_, index) => depth(index),
      (card, index) =>
        html`<i
          data-card=${card}
          ${inlineStyle({ rotate: `${(((depth(index) * 7) % 5) - 2) * 6}deg` })}
        >
          ${guard([card], () => face(card))}
        </i>`,
    )}
  </div>`;
}

export const pileStyles = css`
  .draw-pile {
    position: relative;
    display: flex;
    justify-content: center;
    min-width: 44px;
    padding: 0;
    border: 0;
    border-radius: 11% / 7.3%;
    background: none;
    transition: translate 0.14s ease-out;
  }

  .draw-pile .card {
    box-shadow:
      -1px 2px #b9b5a8,
      -2px 4px var(--_paper),
      -3px 6px 6px #0008;
  }

  .draw-pile:hover {
    translate: 0 -3px;
  }

  .empty .card {
    opacity: 0.3;
  }

  .draw-pile.urged .card {
    box-shadow: 0 0 12px 5px var(--_accent);
  }

  .tag {
    position: absolute;
    bottom: -7px;
    width: max-content;
    max-width: 150%;
    padding: 0.1em 0.5em;
    border: 1px solid #0004;
    border-radius: 1em;
    background: #fff;
    color: #1c1f2b;
    font-weight: 800;
    line-height: 1.2;
  }

  :enabled > .tag {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .discards {
    position: relative;
    display: grid;
    width: var(--w);
    height: calc(var(--w) * 1.5);
    border-radius: 11% / 7.3%;
    background: #0002;
  }

  .discards i {
    grid-area: 1 / 1;
  }
`;
