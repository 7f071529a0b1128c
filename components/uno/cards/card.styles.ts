import { css } from 'lit';

/** `--w` is a card's width; `--_hue` and `--_ink` are a colour and what can be read on it. */
export const unoCardStyles = css`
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
    color: var(--_ink, #fff);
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

  .mark {
    width: 1.2em;
    flex: none;
  }

  .cards {
    --w: 34px;
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
`;
