import { css } from 'lit';

export const buttonStyles = css`
  .button small {
    display: block;
    font-size: 12px;
    font-weight: 500;
  }

  .button:has(small) {
    padding-block: 4px;
    line-height: 1.2;
  }
`;
