import { css } from 'lit';

/** `--w` is a card's width; `--_hue` and `--_ink` are a colour and what can be read on it. */
export const cardStyles = css`
  .red {
    --_hue: var(--_red);
  }

  .green {
    --_hue: var(--_green);
  }

  .blue {
    --_hue: var(--_blue);
  }

  .yellow {
    --_hue: var(--_yellow);
    --_ink: #1c1f2b;
  }

  .wild {
    --_hue: #1c1f2b;
  }

  svg {
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .card {
    display: block;
    flex: none;
    width: var(--w);
    height: calc(var(--w) * 1.5);
    border-radius: calc(var(--w) * 0.11);
    background: var(--_paper);
    box-shadow:
      0 0 0 1px #0003,
      -1px 2px 5px #0005;
    color: var(--_ink, #fff);
    direction: ltr;
    forced-color-adjust: none;
  }

  .card rect {
    fill: var(--_hue);
  }

  .sheen {
    fill: #ffffff1c;
  }

  .shape {
    fill: var(--_hue);
    stroke: var(--_hue);
    stroke-width: 6;
  }

  .card:not(.wild) .emblem {
    color: var(--_ink, var(--_hue));
  }

  .card:not(.wild) .emblem .shape {
    --_hue: var(--_paper);
  }

  .card:not(.wild) .corner .shape,
  .mark .shape {
    --_hue: currentColor;
  }

  .symbol {
    fill: none;
    stroke: currentColor;
    stroke-width: 3.8;
  }

  .back {
    position: relative;
    isolation: isolate;
    display: grid;
    place-items: center;
    border: calc(var(--w) * 0.05) solid var(--_paper);
    background:
      repeating-linear-gradient(45deg, #fff1 0 2px, #0000 0 7px), var(--arcade-card-back, #23284a);
  }

  .back::after {
    content: '';
    width: 42%;
    aspect-ratio: 1;
    border: calc(var(--w) * 0.045) solid var(--_yellow);
    border-radius: 22%;
    background: radial-gradient(var(--_paper) 34%, var(--_red) 38%);
    rotate: 45deg;
  }

  .back::before {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 1;
    border-radius: calc(var(--w) * 0.06);
    background: var(--arcade-card-back-image, none) center / cover no-repeat;
  }

  .mark {
    width: 1.2em;
    flex: none;
  }

  /* The buttons that look like cards. */
  .slot,
  .draw-pile {
    position: relative;
    padding: 0;
    border: 0;
    background: none;
  }

  .cards {
    --w: 34px;
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
`;
