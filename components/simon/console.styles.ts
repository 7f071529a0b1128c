import { css } from 'lit';

export const consoleStyles = css`
  .well {
    position: relative;
    grid-area: well;
    align-self: stretch;
    container-type: size;
  }

  .console {
    --_case: var(--arcade-console, #14161f);
    position: absolute;
    inset: 0;
    width: 100cqmin;
    height: 100cqmin;
    margin: auto;
    direction: ltr;
    border-radius: 50%;
    background: linear-gradient(#fff3, #fff0 45%) var(--_case);
    box-shadow:
      inset 0 0 0 1px #fff2,
      inset 0 -1.5cqmin 2cqmin #000a,
      0 3cqmin 6cqmin -1cqmin #0007;
  }

  .pad {
    --_hue: var(--_blue);
    position: absolute;
    top: 5%;
    left: 51.5%;
    width: 43.5%;
    height: 90%;
    padding: 0;
    border: 0;
    border-radius: 2% 98% 98% 2% / 1% 50% 50% 1%;
    background:
      radial-gradient(70% 26% at 38% 14%, #fff6, #fff0),
      linear-gradient(#0000 35%, #0005) var(--_hue);
    box-shadow:
      inset 0 0.7cqmin 0.5cqmin #fff5,
      inset 0 -1.5cqmin 2cqmin #0006;
    touch-action: none;
    transition:
      filter 0.15s,
      scale 0.08s;
  }

  .red {
    --_hue: var(--_red);
    left: 5%;
    border-radius: 98% 2% 2% 98% / 50% 1% 1% 50%;
  }

  /* The dash and the dot, in the middle of what the hub leaves of a pad. */
  .pad::after {
    --_ring: calc(43cqmin - max(18.5cqmin, 42px));
    content: '';
    position: absolute;
    top: 50%;
    left: calc(100% - var(--_ring) / 2);
    width: min(15cqmin, var(--_ring) * 0.7);
    height: 5.5cqmin;
    translate: -50% -50%;
    border-radius: 9cqmin;
    background: #fffd;
    box-shadow: 0 0.4cqmin 0.8cqmin #0005;
  }

  .red::after {
    left: calc(var(--_ring) / 2);
    width: 8.5cqmin;
    height: 8.5cqmin;
  }

  .glow {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: radial-gradient(closest-side, #fffa, #fff1) var(--_hue);
    box-shadow:
      inset 0 0 2cqmin #fffc,
      0 0 7cqmin 2cqmin var(--_hue);
    filter: brightness(1.25) saturate(1.3);
    opacity: 0;
    pointer-events: none;
  }

  .lit .glow {
    opacity: 1;
  }

  .paused .pad,
  .showing .pad:not(.lit),
  .lost .pad:not(.expected) {
    filter: brightness(0.6);
  }

  .pad.lit {
    transition: none;
  }

  /* A rim and no light, so that it is never taken for a flash. */
  @media (hover: hover) {
    .pad:hover {
      outline: 2px solid #fff6;
    }
  }

  .pad:active {
    scale: 0.97;
  }

  .console :focus-visible {
    outline: 3px solid var(--arcade-focus, #fff);
  }

  .expected {
    outline: 3px dashed #fff;
    outline-offset: 1px;
  }

  .hub {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    width: max(37%, 84px);
    height: max(37%, 84px);
    margin: auto;
    border-radius: 50%;
    background: linear-gradient(#fff2, #fff0) var(--_case);
    box-shadow:
      inset 0 1px #fff4,
      0 0 0 2cqmin var(--_case);
    color: #fff;
  }

  .round {
    margin-bottom: 1.5cqmin;
    font-size: max(9px, 3.2cqmin);
    font-weight: 700;
    line-height: 1;
    text-align: center;
  }

  .round b {
    display: block;
    font-size: max(18px, 9cqmin);
  }

  .hub .button {
    min-width: 22cqmin;
    min-height: max(44px, 12cqmin);
    padding: 0 10px;
    border-radius: 99px;
    font-size: max(14px, 4.8cqmin);
  }

  /* The word for Resume is long in some languages, and must leave the hub's rim clear. */
  .paused .hub .button {
    font-size: max(12px, 4cqmin);
  }

  .hub .button:disabled {
    background: #fff2;
    color: #fff;
  }

  /* Dots and dashes that burst from the hub when a word is finished. */
  .confetti,
  .confetti::before,
  .confetti::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 2.5cqmin dotted var(--_yellow);
    border-radius: 50%;
    pointer-events: none;
  }

  .confetti {
    opacity: 0;
    animation: burst 0.8s ease-out;
  }

  .confetti::before {
    inset: 6%;
    border: 1.5cqmin dashed #fff;
  }

  .confetti::after {
    inset: 16%;
  }

  @keyframes burst {
    from {
      scale: 0.3;
      rotate: -40deg;
    }
    0%,
    60% {
      opacity: 1;
    }
    to {
      scale: 1.15;
    }
  }

  @media (forced-colors: active) {
    .console {
      forced-color-adjust: none;
      outline: 1px solid CanvasText;
    }
  }
`;
