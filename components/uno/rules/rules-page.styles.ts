import { css } from 'lit';

export const rulesPageStyles = css`
  .rules {
    display: grid;
    gap: 12px;
    overflow: auto;
    font-size: 14px;
    text-align: start;
  }

  .mix-name {
    padding: 6px 10px;
    border-radius: 8px;
    background: var(--_raised);
    font-weight: 800;
    text-align: center;
  }

  .rule {
    --w: 32px;
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 2px;
  }

  .rule b {
    display: block;
  }
`;
