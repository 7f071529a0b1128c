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
    max-height: 44px;
    overflow: hidden;
    color: var(--_muted);
    font-size: 15px;
    overflow-wrap: anywhere;
  }

  .says .detail {
    color: inherit;
    font-size: 17px;
    font-weight: 700;
    line-height: 22px;
  }

  .best {
    grid-area: best;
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
        'well . . .' 1fr
        'well headline best mute' auto
        'well detail detail detail' 66px
        'well foot foot foot' auto
        'well . . .' 1fr / min(100cqh, 52%) minmax(0, 300px) auto auto;
      justify-content: center;
    }

    .detail {
      max-height: 100%;
    }

    .well {
      margin-inline-end: 12px;
    }
  }
`;
