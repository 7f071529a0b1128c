import { css } from 'lit';

export const boardStyles = css`
  :host {
    width: 400px;
    aspect-ratio: 2 / 3;
  }

  .board {
    display: grid;
    grid-template:
      'headline best mute' auto
      'detail detail detail' 50px
      'well well well' minmax(0, 1fr)
      'foot foot foot' auto / minmax(0, 1fr) auto auto;
    align-items: center;
    column-gap: 12px;
    height: 100%;
    padding: clamp(10px, 4.5cqmin, 32px);
  }

  h2 {
    grid-area: headline;
    font-size: clamp(18px, 7cqmin, 36px);
    font-weight: 800;
    line-height: 1.1;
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
    font-size: clamp(12px, 4.5cqmin, 15px);
    overflow-wrap: anywhere;
  }

  .says .detail {
    color: inherit;
    font-size: clamp(12px, 5cqmin, 17px);
    font-weight: 700;
  }

  .best {
    grid-area: best;
    white-space: nowrap;
    color: var(--_muted);
    font-size: 14px;
    font-weight: 700;
  }

  .mute {
    grid-area: mute;
  }

  .well {
    position: relative;
    grid-area: well;
    align-self: stretch;
    container-type: size;
  }

  .foot {
    display: grid;
    grid-area: foot;
    grid-template-columns: 100%;
    gap: 12px;
    margin-top: 18px;
  }

  progress {
    width: 100%;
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

  @container (aspect-ratio > 1.15) {
    .board {
      grid-template:
        'well . .' 1fr
        'well best best' auto
        'well headline mute' auto
        'well detail detail' minmax(0, 70px)
        'well foot foot' auto
        'well . .' 1fr / min(100cqh, 52%) minmax(0, 300px) 44px;
      justify-content: center;
    }

    .detail {
      -webkit-line-clamp: 3;
    }

    .well {
      margin-inline-end: 12px;
    }
  }

  /* In a small box, either layout above would leave the pads no room round the hub. */
  @container (aspect-ratio > 0.85) and (height < 380px) and (width < 480px) {
    .board {
      grid-template:
        'headline best mute' auto
        'well detail detail' minmax(0, 1fr)
        'well foot foot' auto / min(100cqh - 64px, 60%) minmax(0, 1fr) 44px;
    }

    .detail {
      -webkit-line-clamp: 6;
    }

    .best {
      justify-self: end;
    }

    .well,
    .foot {
      margin: 0;
    }
  }
`;
