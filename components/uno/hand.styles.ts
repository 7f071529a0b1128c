import { css } from 'lit';

/** The near edge of the table: the player's seat, the prompt, the buttons and the hand. */
export const handStyles = css`
  .dock {
    --w: clamp(54px, min(18cqw, 13cqh), 104px);
    display: flex;
    flex-wrap: wrap;
    align-self: end;
    align-items: center;
    gap: 4px 0;
    container-type: inline-size;
    font-size: clamp(14px, 2cqw, 17px);
  }

  .dock .seat {
    width: auto;
    margin-inline: max(8px, 50cqw - 400px) 10px;
    max-width: min(150px, 26cqw);
    padding: 2px 10px;
  }

  .dock .backs {
    position: absolute;
    clip-path: inset(50%);
  }

  .prompt {
    flex: 1 1 180px;
    margin-inline-end: 8px;
    font-weight: 700;
    line-height: 1.2;
  }

  .hint {
    padding: 4px 10px;
    border-radius: 8px;
    background: var(--_surface);
    color: var(--_text);
  }

  .dock .actions {
    flex: auto;
    gap: 6px;
    min-width: min(100%, 360px);
    min-height: 44px;
    padding-inline: 4px;
    margin-inline-end: max(0px, 50cqw - 400px);
  }

  .dock .button {
    padding-inline: 9px;
  }

  .button.uno,
  .button.catch {
    border: 2px solid #fff;
    background: var(--_red);
    color: #fff;
    animation: pop 0.2s ease-out;
  }

  .button.uno[aria-pressed='true'] {
    background: var(--_accent);
    color: var(--_on-accent);
    text-decoration: underline 3px;
  }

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
