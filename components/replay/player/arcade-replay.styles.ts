import { css } from 'lit';

export const replayStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: 4px;
    width: fit-content;
  }

  .screen {
    display: flex;
    flex: auto;
    flex-direction: column;
    min-height: 0;
  }

  .screen[hidden] {
    display: none;
  }

  /* A view keeps its own size, until the page gives the player another. */
  slot > *,
  ::slotted(*) {
    flex: auto;
    min-width: 100%;
    min-height: 0;
  }

  .stage {
    position: relative;
    display: block;
    flex: none;
    container-type: inline-size;
  }

  .stage.alone {
    display: grid;
    flex: auto;
    width: 480px;
    min-width: 100%;
    max-width: 100%;
    min-height: 200px;
  }

  /* Its words must not widen the player. */
  :host > .notice {
    contain: inline-size;
  }

  .message {
    display: grid;
    place-content: center;
    place-items: center;
    gap: 14px;
    padding: 20px;
    text-align: center;
  }

  .message svg {
    width: 44px;
    fill: none;
    stroke: var(--_muted);
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .message p {
    max-width: 26em;
  }

  .controls,
  .track,
  .buttons {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .controls {
    flex-wrap: wrap;
    padding: 6px;
    /* Time runs from left to right in every language. */
    direction: ltr;
  }

  .icon-button.play {
    border-color: #0003;
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .track {
    flex: 1 1 90px;
    gap: 10px;
    padding-inline: 6px;
  }

  input {
    flex: 1;
    width: 0;
    height: 44px;
    accent-color: var(--_text);
    cursor: pointer;
    touch-action: pan-y;
  }

  .time {
    display: grid;
    color: var(--_muted);
    font-size: 14px;
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }

  /* As wide as it will get, so that the scrubber keeps its length under a finger. */
  .time::after {
    content: attr(data-widest);
    height: 0;
    visibility: hidden;
  }

  .controls .button {
    padding-inline: 12px;
    font-size: 14px;
  }

  .controls select.button {
    padding-inline: 8px 4px;
    font-family: inherit;
    text-overflow: ellipsis;
    cursor: pointer;
  }

  .hand {
    width: 130px;
  }

  .back {
    margin-inline-end: auto;
  }

  @container (width < 700px) {
    /* Two rows. The spacer ends the first. */
    .crowded::before {
      content: '';
      order: 1;
      width: 100%;
    }

    .crowded {
      row-gap: 3px;
    }

    .crowded > :not(.previous, .play, .next, .track) {
      order: 2;
    }

    .crowded > :is(.hand, .race) {
      flex: 1 1 0;
    }

    .crowded:not(:has(.hand, .race)) > .speed {
      margin-inline-end: auto;
    }
  }

  @container (width < 440px) {
    .track {
      position: relative;
    }

    .time {
      position: absolute;
      inset: auto 6px -2px auto;
      font-size: 11px;
      pointer-events: none;
    }
  }
`;
