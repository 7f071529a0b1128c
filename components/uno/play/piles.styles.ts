import { css } from 'lit';

export const pilesStyles = css`
  .middle .piles {
    --size: min(96cqmin, 320 * var(--px));
    --w: calc(var(--size) * 0.28);
    position: relative;
    flex: none;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: calc(var(--w) * 0.2);
    width: var(--size);
    height: var(--size);
    font-size: clamp(11px, 7cqmin, 15 * var(--px));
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

  .stack,
  .color-name {
    position: absolute;
    border: 1px solid #fff;
    border-radius: 1em;
    font-weight: 800;
  }

  .color-name {
    bottom: -2%;
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 2px 10px;
    background: var(--_hue);
    color: var(--_ink, #fff);
    text-transform: capitalize;
    forced-color-adjust: none;
  }

  .stack {
    top: -2%;
    padding: 0 12px;
    background: var(--_red);
    color: #fff;
    font-size: 1.7em;
    box-shadow: 0 3px 10px #0008;
    animation: pop 0.2s ease-out;
  }
`;
