import { css } from 'lit';

export const boardStyles = css`
  :host {
    width: 440px;
    aspect-ratio: 1;
  }
  .game {
    --cell: min(100cqw / 7.2, (100cqh - 68px) / 6.1);
    display: grid;
    grid-template-columns: calc(7 * var(--cell) - 52px) 44px;
    place-content: center;
    gap: 8px;
    height: 100%;
    font-size: 12px;
  }
  .game b {
    display: block;
    font-size: 18px;
  }
  .grid {
    display: flex;
    grid-column: span 2;
    direction: ltr;
    overflow: clip;
    border-radius: 14px;
  }
  .column {
    display: flex;
    flex-direction: column-reverse;
    width: var(--cell);
    height: calc(6 * var(--cell));
    padding: 0;
    border: 0;
    outline-offset: -3px;
    background: radial-gradient(closest-side, #0008 80%, #0000 83%) 0 0 / 100% var(--cell)
      var(--arcade-blue, #1b66dd);
    forced-color-adjust: none;
  }
  /* Red has a dot and Yellow a ring, so that colour is not the only sign. */
  .disc {
    width: 84%;
    margin: 8%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: radial-gradient(#fff8 16%, #0000 18%) var(--arcade-red, #d92d35);
    animation: fall 0.3s ease-in;
  }
  .yellow {
    background: radial-gradient(#0000 32%, #0005 34% 42%, #0000 44%) var(--arcade-yellow, #f7bd1b);
  }
  .wins {
    outline: 4px solid #fff;
  }
  /* The winning line is seen first. */
  .ending {
    animation: fall 1.2s step-end;
  }
  @keyframes fall {
    from {
      translate: 0 -600%;
    }
  }
`;
