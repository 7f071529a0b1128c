import { css, html } from 'lit';

/** A card is a plain value, as it is in a game's state. */
export type CardValue = string | number;

/** How a game's cards look, and what they are called. */
export interface Deck<Card extends CardValue> {
  /** The picture alone, 2 wide by 3 high, with the class `card`. Whatever holds it names it. */
  face(card: Card): unknown;
  /** For screen readers. `locale` is a language tag. */
  name(card: Card, locale: string): string;
}

export const cardBack = html`<span class="card back" part="card-back"></span>`;

/** `--w` is a card's width. */
export const cardStyles = css`
  :host {
    --_paper: var(--arcade-card, #fffdf7);
  }

  .card {
    display: block;
    flex: none;
    width: var(--w, 64px);
    height: calc(var(--w, 64px) * 1.5);
    border-radius: 11% / 7.3%;
    background: var(--_paper);
    box-shadow:
      0 0 0 1px #0003,
      -1px 2px 5px #0005;
    direction: ltr;
    font-style: normal;
    forced-color-adjust: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .back {
    position: relative;
    isolation: isolate;
    display: grid;
    place-items: center;
    border: calc(var(--w, 64px) * 0.05) solid var(--_paper);
    background:
      repeating-linear-gradient(45deg, #fff1 0 2px, #0000 0 7px), var(--arcade-card-back, #23284a);
  }

  .back::after {
    content: '';
    width: 42%;
    aspect-ratio: 1;
    border: calc(var(--w, 64px) * 0.045) solid var(--_yellow);
    border-radius: 22%;
    background: radial-gradient(var(--_paper) 34%, var(--_red) 38%);
    rotate: 45deg;
  }

  .back::before {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 1;
    border-radius: 7% / 4.6%;
    background: var(--arcade-card-back-image, none) center / cover no-repeat;
  }
`;
