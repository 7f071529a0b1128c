import { css } from 'lit';

export const resultsStyles = css`
  .results {
    padding: clamp(4px, 2cqmin, 24px);
    background:
      repeating-conic-gradient(
        color-mix(in srgb, var(--_accent) 16%, #0000) 0 10deg,
        #0000 0 20deg
      ),
      #000a;
    font-size: clamp(14px, 2.5cqmin, 32px);
  }

  .results :is(.dialog, .ending-card) {
    gap: 0.4em;
    width: 30em;
    max-width: 100%;
    padding: 0.8em;
  }

  .results h2 {
    font-size: clamp(18px, 4.4cqmin, 1.7em);
  }

  .results .muted {
    color: var(--_muted);
    font-size: 0.85em;
  }

  .results .ending-content {
    display: contents;
  }

  .results .standings {
    width: 100%;
    min-height: 4.6em;
  }

  .winners {
    --face: min(11cqh, 15cqw);
    display: flex;
    order: -1;
    justify-content: center;
    gap: 4px;
  }

  .winners > span {
    display: grid;
    justify-items: center;
    animation: pop 0.6s cubic-bezier(0.3, 2.2, 0.6, 1);
  }

  .crown {
    z-index: 1;
    width: calc(var(--face) * 0.5);
    margin-bottom: calc(var(--face) * -0.1);
    fill: #ffc53d;
    stroke: #8a5a00;
    rotate: 10deg;
  }

  .gain {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }

  .left-over {
    --w: 1.25em;
    display: flex;
    max-width: min(11em, 22cqw);
    padding-inline-end: 0.6em;
  }

  .left-over > * {
    flex: 0 1 1em;
    min-width: 0;
  }

  .many .winners {
    --face: min(7cqh, 12cqw);
  }

  /* Ten fit in two columns. */
  @container (min-width: 560px) {
    .many :is(.dialog, .ending-card) {
      width: 48em;
    }

    .many .standings {
      grid-auto-flow: column;
      grid-template: repeat(5, auto) / 1fr 1fr;
    }
  }

  @container (min-width: 560px) and (max-width: 799px) {
    .many .gain {
      display: none;
    }
  }

  @container (max-height: 460px) {
    .winners {
      display: none;
    }

    .results :is(.dialog, .ending-card) {
      width: 54em;
      padding-block: 6px;
      row-gap: 3px;
    }

    .results .ending-summary {
      flex: 2.6;
    }

    .many :is(.left-over, .ending-detail) {
      display: none;
    }

    .many .standings li {
      padding-block: 0;
    }
  }
`;
