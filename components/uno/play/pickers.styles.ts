import { css } from 'lit';

export const pickersStyles = css`
  .picker {
    grid-area: 1 / 1 / 2 / 2;
    padding: 6px;
    background: none;
    pointer-events: none;
  }

  .picker .dialog {
    width: 400px;
    padding: 12px;
    pointer-events: auto;
  }

  .picker h2 {
    font-size: 17px;
  }

  .challenged .dialog {
    margin-top: 0;
  }

  .challenged .cards {
    --w: 40px;
    justify-content: center;
    min-height: 66px;
    padding: 3px;
    overflow: auto;
  }

  .colors {
    display: flex;
    gap: 6px;
  }

  .colors .button {
    display: grid;
    place-items: center;
    gap: 4px;
    flex: 1;
    padding: 12px 0 8px;
    background: var(--_hue);
    color: var(--_ink, #fff);
    font-size: 14px;
    text-transform: capitalize;
    forced-color-adjust: none;
  }

  .colors .mark {
    width: 34px;
  }

  .swap-picker .dialog {
    width: 520px;
  }

  .targets {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(110px, 1fr));
    gap: 8px;
  }
`;
