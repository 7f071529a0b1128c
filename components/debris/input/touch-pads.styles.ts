import { css } from 'lit';

export const touchStyles = css`
  /* An upright phone gets room for the controls beneath the field. */
  @media (pointer: coarse) and (max-width: 600px) and (orientation: portrait) {
    :host {
      aspect-ratio: 8 / 9;
    }
  }

  /* Sideways, the field fits the screen, and the controls lie beside it. */
  @media (pointer: coarse) and (max-height: 600px) and (orientation: landscape) {
    :host {
      max-height: 100svh;
    }
  }

  .pads {
    position: absolute;
    inset: auto 10px 10px;
    display: flex;
    gap: 8px;
    direction: ltr;
    pointer-events: none;
  }

  .pads button {
    width: clamp(48px, 19cqmin, 84px);
    aspect-ratio: 1;
    border: 2px solid #8888;
    border-radius: 50%;
    background: #8882;
    color: inherit;
    pointer-events: auto;
    touch-action: none;
  }

  .pads svg {
    width: 45%;
  }

  .pads .thrust {
    margin-left: auto;
  }

  .pads .fire {
    border-color: currentColor;
    color: var(--_accent);
  }

  .pads .held {
    background: #888a;
  }

  .touch .tools {
    inset: 2px auto auto 50%;
    translate: -50%;
  }

  @container (width < 520px) or (aspect-ratio < 1.1) {
    .touch:not(.title, .attract) .screen {
      top: clamp(0px, 100cqh - 75cqw - 88px, 48px);
      bottom: clamp(68px, 19cqmin + 19px, 104px);
    }
  }

  @container (height < 380px) {
    .touch .backdrop {
      padding: 46px 6px 6px;
    }
  }
`;
