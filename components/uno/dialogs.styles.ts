import { css } from 'lit';

/** What comes up during play: the curtain, the pickers, the log and the results. */
export const dialogsStyles = css`
  .dialog .actions:not(:has(*)) {
    display: none;
  }

  .curtain,
  .picker {
    background: none;
  }

  .curtain::before {
    content: '';
    position: absolute;
    inset: 0;
    z-index: -1;
    border-bottom: 6px solid var(--_accent);
    background:
      linear-gradient(#0008, #0000 30%, #0005),
      repeating-linear-gradient(90deg, #0006, #ffffff14 26px, #0001 40px, #0006 64px),
      var(--arcade-curtain, #7a1626);
    animation: fall 0.45s ease-in;
  }

  @keyframes fall {
    from {
      bottom: 100%;
    }
  }

  .curtain .dialog,
  .picker .dialog {
    width: 400px;
  }

  .curtain h2,
  .match-over h2 {
    font-size: 28px;
  }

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

  .picker {
    grid-area: 1 / 1 / 2 / 2;
    padding: 6px;
    pointer-events: none;
  }

  .picker .dialog {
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

  .partners {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(110px, 1fr));
    gap: 8px;
  }

  .results .dialog {
    width: 520px;
    padding-inline: 12px;
  }

  .match-over {
    background:
      repeating-conic-gradient(
        color-mix(in srgb, var(--_accent) 26%, #0000) 0 10deg,
        #0000 0 20deg
      ),
      #000a;
  }

  .results .cards {
    --w: 28px;
    align-items: center;
    font-size: 14px;
    text-align: center;
  }

  .results b,
  .results small,
  .total {
    white-space: nowrap;
  }
`;
