import { css } from 'lit';

export const pilesStyles = css`
  /* Not a grid: after a resize at its least height, WebKit would put the piles too low. */
  .middle {
    display: flex;
    align-items: center;
    justify-content: center;
    grid-area: 2 / 2;
    min-height: 150px;
    container-type: size;
    z-index: 2;
  }

  .piles {
    --size: min(92cqmin, 320 * var(--px));
    --w: calc(var(--size) * 0.28);
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: calc(var(--w) * 0.2);
    width: var(--size);
    height: var(--size);
    font-size: clamp(11px, 6.4cqmin, 15 * var(--px));
  }

  .ring {
    position: absolute;
    inset: 0;
    overflow: visible;
    color: var(--_hue, #777);
    filter: drop-shadow(0 0 10px currentColor);
    forced-color-adjust: none;
    transition:
      color 0.3s,
      scale 0.4s;
  }

  .ring circle {
    fill: var(--_felt-well);
    stroke: currentColor;
    stroke-width: 9;
  }

  .ring path {
    fill: none;
    stroke: var(--_ink, #fff);
    stroke-width: 1.7;
  }

  .draw-pile {
    display: flex;
    justify-content: center;
    min-width: 44px;
    border-radius: calc(var(--w) * 0.11);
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

  .urged .card {
    box-shadow: 0 0 12px 5px var(--_accent);
  }

  .tag {
    bottom: -7px;
    width: max-content;
    max-width: 150%;
    line-height: 1.2;
  }

  :enabled > .tag {
    padding-block: 2px;
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .discards {
    position: relative;
    display: grid;
  }

  .color-name {
    bottom: -2%;
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 2px 10px;
    border-color: #fff;
    background: var(--_hue);
    color: var(--_ink, #fff);
    text-transform: capitalize;
    forced-color-adjust: none;
  }

  .stack {
    top: -2%;
    padding: 0 12px;
    font-size: 1.7em;
    box-shadow: 0 3px 10px #0008;
    animation: pop 0.2s ease-out;
  }
`;
