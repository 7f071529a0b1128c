import { css } from 'lit';

export const logStyles = css`
  .log {
    display: flex;
    flex-direction: column-reverse;
    min-height: 36px;
    padding: 8px 12px;
    overflow: auto;
    border-radius: 10px;
    background: var(--_raised);
    font-size: 14px;
    text-align: start;
  }

  .log ol {
    padding: 0;
    list-style: none;
  }
`;
