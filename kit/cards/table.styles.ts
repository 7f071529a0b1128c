import { css } from 'lit';
import { faceStyles } from '../elements/face.js';
import { cardStyles } from './deck.js';
import { handStyles } from './hand.styles.js';
import { motionStyles } from './motion.js';
import { pileStyles } from './piles.js';
import { seatStyles } from './seats.styles.js';

/** The stage holds a `.cloth`, the `.bar`, and beneath that the `.game` with the table in it. */
const layoutStyles = css`
  :host {
    width: 900px;
    height: 640px;
    --_felt: var(--arcade-felt, #14603f);
    --_on-felt: var(--arcade-on-felt, #fff);
    /* Black under light ink and white under dark, so that shading never costs contrast. */
    --_shade: oklch(from var(--_on-felt) clamp(0, (0.6 - l) * 1000, 1) 0 0);
    --_felt-well: color-mix(in srgb, var(--_felt) 46%, var(--_shade));
  }

  /* A phone on its side. */
  @media (orientation: landscape) and (height < 500px) {
    :host {
      height: max(300px, 100svh);
    }
  }

  /* A pixel that grows on a screen as large as a television. */
  .stage {
    --px: 1px;
    overflow-wrap: anywhere;
  }

  @container (min-width: 1200px) and (min-height: 780px) {
    .stage > * {
      --px: 1.2px;
    }
  }

  @container (min-width: 1600px) and (min-height: 960px) {
    .stage > * {
      --px: 1.6px;
    }
  }

  @container (min-width: 3000px) and (min-height: 1900px) {
    .stage > * {
      --px: 3.2px;
    }
  }

  .cloth {
    position: absolute;
    inset: 0;
    z-index: -1;
    background:
      radial-gradient(120% 90% at 50% 38%, #0000 20%, rgb(from var(--_shade) r g b / 0.6)),
      repeating-conic-gradient(#0000000d 0 25%, #0000 0 50%) 0 0 / 4px 4px,
      var(--_felt);
  }

  .bar,
  .table {
    color: var(--_on-felt);
  }

  :is(.bar, .dock, .middle) :focus-visible {
    outline-color: var(--arcade-focus, var(--_on-felt));
  }

  .bar {
    position: absolute;
    inset: 0 0 auto;
    display: flex;
    align-items: center;
    justify-content: end;
    height: 48px;
    padding-inline: 14px 4px;
    font-size: min(13 * var(--px), 17px);
  }

  .bar:has(p) {
    background: rgb(from var(--_shade) r g b / 0.27);
  }

  .bar p {
    flex: 1;
    min-width: 0;
  }

  .bar p > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .bar .icon-button {
    border-color: #0000;
    background: none;
    color: inherit;
    outline-offset: -3px;
  }

  .game {
    position: absolute;
    inset: 48px 0 0;
    z-index: 1;
  }

  .table {
    position: relative;
    display: grid;
    grid-template: minmax(250px, 1fr) auto / 100%;
    height: 100%;
    overflow: hidden auto;
  }

  /* A phone on its side, or a page that is zoomed in: the hand goes beside the felt. */
  @container (max-height: 500px) and (min-width: 560px) {
    .table {
      grid-template: 1fr / 1fr 1fr;
    }
  }

  .felt {
    position: relative;
    container-type: size;
    direction: ltr;
  }

  /* The size of a seat follows the felt, and the number of rows that it must hold. */
  .felt > *,
  .felt::before {
    --side: var(--narrow-side);
    --type: clamp(11px, min(3.5cqw, 4.4cqh), 17 * var(--px));
    --face: clamp(
      24px,
      min(100cqh / (max(var(--side), 1.6) + 1.3) - 2.6 * var(--type), 13.5cqw),
      64 * var(--px)
    );
    --tall: calc(var(--face) + 2.5 * var(--type));
    --seat: min(26cqw, 8.4 * var(--type));
    /* A seat's fan and count reach past a narrow name plate. */
    --edge: max(clamp(4px, 8cqw - 36px, 80 * var(--px)), 1.05 * var(--face) - var(--seat) / 2);
    font-size: var(--type);
  }

  @container (min-width: 560px) {
    .felt > *,
    .felt::before {
      --side: var(--wide-side);
      --seat: min(15cqw, 8.4 * var(--type));
    }
  }

  /* The table itself: a pool of light, inside a padded rail. */
  .felt::before {
    content: '';
    position: absolute;
    inset: calc(var(--face) * 0.7) calc(var(--edge) + var(--seat) * 0.36) 0.5em;
    border: 0.7em solid color-mix(in srgb, var(--_felt) 45%, #1a0f08);
    border-radius: min(30cqw, 50cqh);
    background: radial-gradient(#ffffff26, #ffffff0a 70%), var(--_felt);
    box-shadow:
      inset 0 0 0 2px #ffffff1f,
      inset 0 0.4em 2em #0007,
      0 -1px #fff3,
      0 0.5em 1.4em #0007;
  }

  .middle {
    position: absolute;
    inset: calc(var(--tall) + 10px) calc(var(--edge) + var(--seat) * min(var(--side), 1)) 1.4em;
    z-index: 2;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1.2em;
    container-type: size;
  }

  .middle > * {
    --w: min(40cqmin, 104 * var(--px));
  }

  .dock {
    --w: clamp(54px, min(18cqw, 13cqh), 104 * var(--px));
    display: flex;
    flex-wrap: wrap;
    align-self: end;
    align-items: center;
    gap: 4px 0;
    padding-top: 0.4em;
    container-type: inline-size;
    font-size: clamp(14px, 2cqw, 17 * var(--px));
  }

  .button small {
    display: block;
    font-size: 12px;
    font-weight: 500;
  }

  .button:has(small) {
    padding-block: 4px;
    line-height: 1.2;
  }

  @container (max-height: 500px) and (min-width: 560px) {
    .dock {
      --w: clamp(54px, min(18cqw, 21cqh), 104px);
    }
  }

  .prompt {
    flex: 1 1 160px;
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
    display: flex;
    flex: auto;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
    min-width: min(100%, 360px);
    min-height: 44px;
    padding-inline: 4px;
    margin-inline-end: max(0px, 50cqw - 400 * var(--px));
  }
`;

/** For `tableLayout` and all that goes in it. They come after `themeStyles`. */
export const tableStyles = [
  faceStyles,
  cardStyles,
  layoutStyles,
  seatStyles,
  pileStyles,
  handStyles,
  motionStyles,
];
