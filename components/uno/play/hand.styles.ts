import { css } from 'lit';

export const handStyles = css`
  .hand {
    --step: clamp(26px, (100cqw - 44px - var(--w)) / max(1, var(--count) - 1), var(--w) * 0.76);
    --row: calc(var(--w) * 1.5);
    --fan: min(var(--count) * 2.4, 16);
    position: relative;
    display: flex;
    flex-wrap: wrap;
    width: 100%;
    justify-content: center;
    min-height: calc(var(--w) * 1.5 + 42px);
    padding: 26px calc(var(--w) - var(--step) + 4px) calc(var(--w) * 1.5 - var(--row) + 16px) 4px;
    direction: ltr;
  }

  .crowded {
    --w: clamp(48px, min(15cqw, 12cqh), 92px);
    --row: 44px;
    --fan: 0;
    max-height: max(38cqh, 180px);
    padding-bottom: calc(var(--w) * 1.5 - 36px);
    overflow: hidden auto;
  }

  /* A slot is the strip of its card that shows, so its middle is never under a neighbour. */
  .slot {
    --lift: 0px;
    flex: none;
    width: var(--step);
    height: var(--row);
    outline: none;
    scroll-margin: 30px;
  }

  .slot i {
    position: absolute;
    inset: 0 auto auto 0;
    border-radius: calc(var(--w) * 0.11);
    rotate: calc(var(--place) * var(--fan) * 1deg);
    translate: 0 calc(var(--place) * var(--place) * var(--fan) * 2.4px - var(--lift));
    transition: translate 0.14s ease-out;
  }

  .active .slot:not(.playable) .card {
    filter: brightness(0.74);
  }

  .hand.out {
    filter: grayscale(1) brightness(0.7);
  }

  /* The card that can jump in. */
  .twin i {
    box-shadow:
      0 0 0 3px #fff,
      0 0 18px 8px var(--_accent);
  }

  .playable {
    --lift: 14px;
  }

  .crowded .playable {
    --lift: 7px;
  }

  @media (hover: hover) {
    .hand .playable:hover {
      --lift: 20px;
    }
  }

  .hand .slot.raised,
  .hand .slot:focus-visible {
    --lift: 21px;
  }

  .raised i,
  .slot:focus-visible i {
    outline: 3px solid var(--arcade-focus, var(--_accent));
    outline-offset: 1px;
  }

  .new i::after {
    content: '';
    position: absolute;
    inset: -5px auto auto 8px;
    width: 10px;
    height: 10px;
    border: 2px solid #1c1f2b;
    border-radius: 50%;
    background: var(--_accent);
  }
`;
