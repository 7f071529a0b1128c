import { css } from 'lit';

export const popUpsStyles = css`
  .pop-ups {
    position: absolute;
    top: -41px;
    /* Clear of the bar's four buttons. */
    inset-inline: 6px 184px;
    z-index: 6;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
    pointer-events: none;
  }

  .pop-ups p {
    padding: 5px 12px;
    border: 2px solid var(--_accent);
    border-radius: 20px;
    background: var(--_surface);
    box-shadow: 0 4px 14px #0008;
    font-size: 14px;
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
    animation: pop 0.2s ease-out;
  }

  /* In front of a falling curtain. No face of a hidden card is ever in the air. */
  .flights {
    z-index: 6;
  }

  .sign {
    width: 1.9em;
    border-radius: 50%;
    box-shadow: 0 0.1em 0.4em #000a;
  }

  .sign circle {
    fill: var(--_red);
    stroke: #fff;
    stroke-width: 3;
  }
`;
