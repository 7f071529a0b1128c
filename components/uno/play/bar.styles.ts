import { css } from 'lit';

export const barStyles = css`
  .bar {
    position: absolute;
    inset: 0 0 auto;
    display: flex;
    align-items: center;
    justify-content: end;
    height: 48px;
    padding-inline: 14px 4px;
    font-size: min(13 * var(--px), 17px);
  }

  .bar:has(p) {
    background: rgb(from var(--_shade) r g b / 0.27);
  }

  .bar p {
    flex: 1;
    min-width: 0;
  }

  .bar p > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .bar .icon-button {
    border-color: #0000;
    background: none;
    color: inherit;
    outline-offset: -3px;
  }
`;
