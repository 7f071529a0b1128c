import { css } from 'lit';

export const handStyles = css`
  .hand {
    position: relative;
    display: flex;
    width: 100%;
    justify-content: center;
    min-height: calc(var(--w) * 1.5 + 42px);
    padding: 26px clamp(8px, 50cqw - 172px, 22px) 16px;
    direction: ltr;
  }

  /* A slot is the strip of its card that shows, so its middle is never under a neighbour. */
  .slot {
    position: relative;
    flex: 0 1 calc(var(--w) * 0.76);
    padding: 0;
    border: 0;
    background: none;
    min-width: 0;
    height: calc(var(--w) * 1.5);
    outline: none;
    scroll-margin: 30px;
  }

  .slot:last-child {
    flex: 0 0 var(--w);
  }

  .hand:has(> :nth-child(12)) {
    --w: clamp(48px, min(15.4cqw, 13cqh), 104 * var(--px));
  }

  .crowded {
    --row: var(--narrow);
    --step: min((100cqw - 24px - var(--w)) / (var(--row) - 1), var(--w) * 0.76);
    flex-wrap: wrap;
    max-height: max(38cqh, 180px);
    padding: 26px calc(50cqw - var(--step) * (var(--row) + 1) / 2 + var(--w) / 2 - 10px)
      calc(var(--w) * 1.5 - 36px)
      calc(50cqw - var(--step) * (var(--row) - 1) / 2 - var(--w) / 2 - 10px);
    overflow: hidden auto;
  }

  @container (min-width: 700px) {
    .crowded {
      --row: var(--wide);
    }
  }

  .crowded .slot {
    flex: 0 0 var(--step);
    height: 44px;
  }

  .slot i {
    position: absolute;
    inset: 0 auto auto 0;
    border-radius: 11% / 7.3%;
    transition: transform 0.14s ease-out;
  }

  .active .slot:not(.playable) .card {
    filter: brightness(0.7);
  }

  .urged i {
    box-shadow:
      0 0 0 3px #fff,
      0 0 18px 8px var(--_accent);
  }

  .playable {
    touch-action: pinch-zoom;
  }

  .playable i {
    transform: translateY(-14px);
  }

  .crowded .playable i {
    transform: translateY(-7px);
  }

  .toggles .playable i {
    transform: none;
  }

  @media (hover: hover) {
    .hand:not(.toggles) .playable:hover i {
      transform: translateY(-20px);
    }
  }

  .hand:not(.toggles) .slot:is(.raised, :focus-visible) i,
  .hand .slot[aria-pressed='true'] i {
    transform: translateY(-21px);
  }

  .slot[aria-pressed='true'] i {
    box-shadow: 0 0 12px 4px var(--_accent);
  }

  .slot:is(.raised, :focus-visible) i {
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
