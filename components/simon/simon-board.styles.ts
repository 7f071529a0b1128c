import { css } from 'lit';

export const boardStyles = css`
  :host {
    width: 400px;
    aspect-ratio: 2 / 3;
  }

  /* A phone on its side has no room for an upright board. */
  @media (orientation: landscape) and (height < 500px) {
    :host {
      width: 620px;
      aspect-ratio: auto;
      height: clamp(260px, 100svh, 360px);
    }
  }

  .board {
    display: grid;
    grid-template:
      'heading mute' 44px
      'detail detail' 50px
      'well well' minmax(0, 1fr)
      'tape tape' auto
      'controls controls' auto / minmax(0, 1fr) 44px;
    align-items: center;
    column-gap: 12px;
    height: 100%;
    padding: clamp(10px, 4.5cqmin, 32px);
  }

  .board[inert] {
    grid-template: 'well' 1fr / 1fr;
  }

  /* On a right-to-left page the words follow, and the console keeps its side. */
  .board:dir(rtl) {
    direction: ltr;
  }

  .board:dir(rtl) > :is(.heading, .detail, .controls) {
    direction: rtl;
  }

  /* The best score goes under the headline where a wide font or a long word needs the room. */
  .heading {
    display: flex;
    flex-wrap: wrap;
    grid-area: heading;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 12px;
  }

  .heading h2 {
    font-size: clamp(18px, 7cqmin, 36px);
    font-weight: 800;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  .best {
    color: var(--_muted);
    font-size: clamp(12px, 3.5cqmin, 14px);
    font-weight: 700;
    line-height: 1.2;
  }

  .detail {
    grid-area: detail;
    align-self: start;
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    max-height: 100%;
    overflow: hidden;
    color: var(--_muted);
    font-size: clamp(12px, 3.75cqmin, 15px);
    overflow-wrap: anywhere;
  }

  .says .detail {
    color: inherit;
    font-size: clamp(12px, 5cqmin, 17px);
    font-weight: 700;
  }

  .mute {
    grid-area: mute;
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    grid-area: controls;
    align-items: center;
    gap: 4px 8px;
    min-height: 44px;
    margin-top: clamp(4px, 4cqh - 12px, 12px);
    font-size: clamp(12px, 4cqmin, 16px);
  }

  .controls .button {
    padding-inline: 8px;
  }

  .controls > .button {
    flex: auto;
  }

  .controls .daily {
    flex: 1 100%;
    font-size: min(1em, 14px);
    text-align: center;
  }

  .controls .volume {
    flex: 1;
    flex-wrap: wrap;
    gap: 0 12px;
    min-width: 0;
    font-size: inherit;
    line-height: 1;
  }

  .controls .volume input {
    width: 48px;
  }

  progress {
    flex: 1;
    width: 0;
    height: 10px;
    overflow: hidden;
    appearance: none;
    border: 1px solid var(--_border);
    border-radius: 5px;
    background: var(--_raised);
  }

  ::-webkit-progress-bar {
    background: none;
  }

  ::-webkit-progress-value {
    background: var(--_green);
    transition: width 0.12s;
  }

  ::-moz-progress-bar {
    background: var(--_green);
  }

  @media (forced-colors: active) {
    progress {
      appearance: auto;
    }
  }

  @container (width < 320px) {
    .board:where(:not(.idle)) {
      grid-template-rows: 44px 34px minmax(0, 1fr) auto auto;
    }

    :where(.idle) .detail {
      -webkit-line-clamp: 3;
    }
  }

  @container (aspect-ratio > 1.15) {
    .board {
      grid-template:
        'well . .' 1fr
        'well heading mute' auto
        'well detail detail' minmax(0, 70px)
        'well tape tape' auto
        'well controls controls' auto
        'well . .' 1fr / min(100cqh, 52%) minmax(0, 300px) 44px;
      justify-content: center;
    }

    .detail {
      -webkit-line-clamp: 3;
    }

    .well {
      margin-inline-end: 12px;
    }

    .controls {
      margin-top: clamp(4px, 8cqh - 16px, 12px);
    }
  }

  /* In a small box, either layout above would leave the pads no room round the hub. */
  @container (aspect-ratio > 0.85) and (height < 420px) and (width < 520px) {
    .board {
      grid-template:
        'heading heading mute' 44px
        'well detail detail' minmax(0, 1fr)
        'well tape tape' auto
        'well controls controls' auto / min(100cqh - 64px, 54%) minmax(0, 1fr) 44px;
      column-gap: 6px;
    }

    .detail {
      -webkit-line-clamp: 7;
    }

    .well {
      margin: 0;
    }

    .controls {
      margin-top: 4px;
    }
  }

  /* The first screen's explanation matters more than a tape with nothing on it. */
  @container (height < 420px) and (width < 520px) {
    .idle .tape.empty {
      display: none;
    }
  }
`;
