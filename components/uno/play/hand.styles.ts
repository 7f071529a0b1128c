import { css } from 'lit';

export const handStyles = css`
  .hand {
    position: relative;
    display: flex;
    width: 100%;
    justify-content: center;
    min-height: calc(var(--w) * 1.5 + 42px);
    padding: 26px clamp(8px, 50cqw - 160px, 22px) 16px;
    direction: ltr;
  }

  /* A slot is the strip of its card that shows, so its middle is never under a neighbour. */
  .slot {
    flex: 0 1 calc(var(--w) * 0.76);
    min-width: 0;
    height: calc(var(--w) * 1.5);
    outline: none;
    scroll-margin: 30px;
  }

  .slot:last-child {
    flex: 0 0 var(--w);
  }

  .crowded {
    --w: clamp(48px, min(15cqw, 12cqh), 92px);
    --step: clamp(26px, (100cqw - 44px - var(--w)) / (var(--count) - 1), var(--w) * 0.76);
    flex-wrap: wrap;
    max-height: max(38cqh, 180px);
    padding: 26px calc(var(--w) - var(--step) + 4px) calc(var(--w) * 1.5 - 36px) 4px;
    overflow: hidden auto;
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

  .playable i {
    transform: translateY(-14px);
  }

  .crowded .playable i {
    transform: translateY(-7px);
  }

  @media (hover: hover) {
    .hand .playable:hover i {
      transform: translateY(-20px);
    }
  }

  .hand .slot:is(.raised, :focus-visible) i {
    transform: translateY(-21px);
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
