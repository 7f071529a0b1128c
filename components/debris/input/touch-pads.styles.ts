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

  .game {
    display: grid;
    align-content: end;
  }

  /* Sticky, since a swipe cannot scroll a game in play, and its foot may be below the screen. */
  .pads {
    position: sticky;
    bottom: 10px;
    margin: 10px;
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

  /* Away from the thumbs, in a gap between the score and the lives. */
  .touch:not(.title) {
    --_tools-width: 132px;
  }

  .touch:not(.title) .tools {
    inset: 2px calc(var(--_hud-margin) + var(--_run-width)) auto auto;
  }

  /* Full screen is still in the menus, where there is no pause button. */
  @container (width < 420px) {
    .touch:not(.title) {
      --_tools-width: 88px;
    }

    .touch.playing .full-screen {
      display: none;
    }
  }

  @container (width < 520px) or (aspect-ratio < 1.1) {
    .touch:not(.title, .fit) .screen {
      top: clamp(0px, 100cqh - 75cqw - 88px, 48px);
      bottom: clamp(68px, 19cqmin + 19px, 104px);
    }
  }

  /* On the title too, where the shape for the next run is measured. */
  @container (aspect-ratio < 1.1) {
    .touch.fit .screen {
      bottom: clamp(68px, 19cqmin + 19px, 104px);
    }
  }

  @container (height < 380px) {
    .touch .backdrop {
      padding: 46px 6px 6px;
    }
  }
`;
