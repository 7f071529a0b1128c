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

  .entrant input {
    flex: 1;
    width: 0;
  }

  .entrant select {
    max-width: 48%;
    padding-inline: 2px;
  }

  .entrant small {
    width: 100%;
  }
`;
