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
  }

  .pads button {
    width: clamp(48px, 19cqmin, 84px);
    aspect-ratio: 1;
    border: 2px solid #8888;
    border-radius: 50%;
    background: #8882;
  }

  .pads svg {
    width: 45%;
  }

  .pads .thrust {
    margin-left: auto;
  }

  .pads .fire {
    border-color: var(--_accent);
    color: var(--_accent);
  }

  .pads .held {
    background: #888a;
  }

  /* Away from the thumbs, and right of the middle, since a long score is wider than the lives. */
  .touch .tools {
    inset: 2px 22% auto auto;
  }

  @container (width < 520px) or (aspect-ratio < 1.1) {
    .touch .screen {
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
