import { css } from 'lit';

export const setupFormStyles = css`
  .setup .dialog {
    width: 820px;
    max-width: 100%;
    gap: 8px;
    padding: 12px 10px;
  }

  .setup .form {
    padding: 0 6px 6px;
    overflow: auto;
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
    max-width: 42%;
  }

  .entrant small {
    width: 100%;
  }
`;
