import { css } from 'lit';

export const flightsStyles = css`
  .flights {
    position: absolute;
    inset: -48px 0 0;
    z-index: 3;
    direction: ltr;
    pointer-events: none;
  }

  .flights .card {
    --w: 64px;
    position: absolute;
    opacity: 0;
  }
`;
