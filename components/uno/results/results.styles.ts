import { css } from 'lit';

export const resultsStyles = css`
  .results .dialog {
    width: calc(520 * var(--px));
    max-width: 100%;
    font-size: calc(16 * var(--px));
    padding-inline: 12px;
  }

  .match-over {
    background:
      repeating-conic-gradient(
        color-mix(in srgb, var(--_accent) 26%, #0000) 0 10deg,
        #0000 0 20deg
      ),
      #000a;
  }

  .results .cards {
    --w: calc(28 * var(--px));
    align-items: center;
    font-size: 14px;
    text-align: center;
  }

  .results b,
  .results small,
  .total {
    white-space: nowrap;
  }

  .results .player {
    max-width: min(170 * var(--px), 30cqw);
  }

  .match-over h2 {
    font-size: 28px;
  }

  @container (max-height: 420px) {
    .results {
      padding-block: 4px;
    }

    .results .dialog {
      gap: 4px;
      padding-block: 8px;
    }

    .results h2 {
      font-size: 20px;
    }
  }
`;
