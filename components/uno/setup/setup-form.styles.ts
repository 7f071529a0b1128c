import { css } from 'lit';

export const setupFormStyles = css`
  .setup .dialog {
    width: 860px;
    max-width: 100%;
    gap: 8px;
    padding: 12px 10px;
  }

  .setup .form {
    padding: 0 6px 6px;
    overflow: auto;
  }

  @container (min-width: 800px) {
    .setup .form {
      grid-template-columns: 2fr 3fr;
      row-gap: 4px;
    }
  }

  .entrant {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
  }

  .entrant .badge {
    width: 20px;
  }

  .entrant .look {
    --face: 40px;
    border: 0;
    background: none;
  }

  .entrant .look svg {
    width: auto;
    stroke: none;
    stroke-width: 1.2;
  }

  .entrant > input {
    flex: 1;
    width: 0;
  }

  .entrant select {
    max-width: 36%;
    padding-inline: 2px;
  }

  .entrant small,
  .entrant .look-picker {
    width: 100%;
  }
`;
