import { css } from 'lit';

export const touchStyles = css`
  /* An upright phone is filled: of these shapes, the element takes the tallest that fits it. */
  @media (pointer: coarse) and (max-width: 600px) and (orientation: portrait) {
    :host {
      aspect-ratio: 7 / 10;
    }
  }

  @media (pointer: coarse) and (max-width: 600px) and (max-aspect-ratio: 3 / 5) {
    :host {
      aspect-ratio: 3 / 5;
    }
  }

  @media (pointer: coarse) and (max-width: 600px) and (max-aspect-ratio: 1 / 2) {
    :host {
      aspect-ratio: 1 / 2;
    }
  }

  @media (pointer: coarse) and (max-height: 600px) and (orientation: landscape) {
    :host {
      width: 1000px;
      max-height: 100svh;
      aspect-ratio: 16 / 9;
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

  /* The controls lie beneath the field. With fit, on the title too, where it is measured. */
  @container (aspect-ratio < 1.6) {
    .touch:is(.fit, :not(.title)) .screen {
      bottom: clamp(68px, 19cqmin + 19px, 104px);
    }

    .touch:not(.title, .fit) .screen {
      top: clamp(0px, 100cqh - 75cqw - 88px, 48px);
    }
  }

  @container (aspect-ratio < 1.1) and (height >= 400px) {
    .touch.phone .screen {
      top: 48px;
    }
  }

  /* In a wide box they lie on either side of it, and the buttons beneath the lives. */
  @container (aspect-ratio >= 1.6) {
    .touch {
      --_gutter: clamp(104px, 15cqw, 170px);
    }

    .touch:is(.fit, :not(.title)) .screen {
      inset-inline: var(--_gutter);
    }

    .touch:not(.title) .tools {
      inset: calc(4.6 * var(--_hud-text)) 4px auto auto;
      flex-wrap: wrap;
      justify-content: end;
      width: calc(var(--_gutter) - 8px);
    }

    .pads {
      gap: 4px;
      margin-inline: 6px;
    }

    .pads button {
      width: calc(var(--_gutter) / 2 - 8px);
      height: clamp(48px, 30cqh, 120px);
      aspect-ratio: auto;
      border-radius: 99px;
    }

    .touch .ending {
      padding: 6px 52px 6px 6px;
    }

    .touch:is(.won, .lost) .tools {
      width: 44px;
    }
  }

  @container (aspect-ratio < 1.6) {
    .touch .ending {
      padding-block: 46px 6px;
    }
  }

  @container (height < 380px) {
    .touch .backdrop {
      padding: 46px 6px 6px;
    }
  }
`;
