import { css } from 'lit';

/** The lobby. Sizes in `em` grow on a big screen. */
export const lobbyStyles = css`
  .lobby > .notice {
    position: static;
    margin: 12px;
  }

  h3 {
    font-size: 1em;
    font-weight: 800;
  }

  .lobby {
    display: grid;
    grid-template: minmax(0, 1fr) auto / 100%;
    background: radial-gradient(
      90% 60% at 20% 0,
      color-mix(in srgb, light-dark(var(--_accent), var(--_blue)) 22%, #0000),
      #0000
    );
    font-size: clamp(16px, min(1.3cqw, 2.3cqh), 44px);
  }

  .panels {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    align-items: start;
    gap: 0.75em;
    padding: 0.75em;
    overflow: hidden auto;
  }

  /* The players have a column to themselves, unless the host's form needs it more. */
  @container (min-width: 680px) {
    .panels {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    }

    .panels > .roster {
      grid-area: 1 / 2 / 3;
    }
  }

  @container (min-width: 680px) and (min-height: 480px) {
    .editing > .roster {
      grid-area: auto;
    }

    .editing > .column {
      grid-area: 1 / 2 / 3;
    }
  }

  /* A game's form is sized in pixels. */
  @container (min-width: 1700px) and (min-height: 900px) {
    [part~='options'] > * {
      zoom: 1.5;
    }
  }

  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75em;
    text-align: start;
  }

  .invite {
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: 0.875em;
  }

  .qr {
    width: clamp(7.5em, 17cqw, 9.5em);
    border-radius: 0.5em;
    forced-color-adjust: none;
  }

  .locked .qr {
    opacity: 0.15;
  }

  .spoken {
    container-type: inline-size;
    grid-column: -2;
  }

  .spoken:first-child {
    grid-column: 1 / -1;
  }

  .spoken small {
    display: block;
  }

  .code {
    font:
      800 min(20cqw, 3em) / 1.3 ui-monospace,
      monospace;
    white-space: nowrap;
    word-spacing: -0.2em;
    -webkit-user-select: all;
    user-select: all;
  }

  .link,
  .add-bot {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0.5em;
  }

  .link input,
  .add-bot select {
    flex: 1 1 6em;
    width: 6em;
    text-overflow: ellipsis;
  }

  .link input {
    flex-basis: 3em;
  }

  .add-bot select {
    flex: 9 1 9em;
  }

  .add-bot .button {
    flex: auto;
  }

  .invite a {
    grid-column: 1 / -1;
    justify-self: start;
    margin-block: -10px -12px;
    padding-block: 13px;
    color: inherit;
    font-size: 0.85em;
    outline-offset: -6px;
  }

  .setting {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }

  .setting small {
    display: block;
  }

  .switch {
    position: relative;
    width: 3.5em;
    height: 2.75em;
    border: 0;
    border-radius: 2em;
    background: none;
  }

  .switch::before,
  .switch::after {
    content: '';
    position: absolute;
    inset: 0.45em 0;
    border: 2px solid var(--_muted);
    border-radius: inherit;
  }

  .switch::after {
    inset: 0.75em auto;
    inset-inline-start: 0.3em;
    border-width: 0.625em;
    transition: inset 0.15s;
  }

  .switch[aria-checked='true']::before {
    background: var(--_accent);
  }

  .switch[aria-checked='true']::after {
    inset-inline-start: 1.95em;
    border-color: var(--_on-accent);
  }

  .lobby :is(.button, input, select, .icon-button) {
    height: auto;
    min-height: 2.75em;
  }

  .lobby .icon-button {
    min-width: 2.75em;
  }

  .footer {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 10px 12px;
    border-top: 1px solid var(--_border);
    background: var(--_surface);
  }

  .footer .hint {
    flex: 1;
    text-align: end;
  }

  .footer .button {
    max-width: 42%;
    overflow-wrap: normal;
    line-height: 1.1;
  }

  .footer .primary {
    min-width: min(160px, 28cqw);
  }

  @container (max-width: 420px) {
    .footer .button {
      padding-inline: 10px;
    }
  }

  /* A television is read from the sofa: the way in on one side, and who has come on the other. */
  @container (min-width: 680px) and (min-height: 480px) {
    .big-screen {
      font-size: clamp(16px, min(1.55cqw, 2.75cqh), 60px);
    }

    .big-screen .panels {
      grid-template: 1fr auto / minmax(0, 2fr) minmax(0, 3fr);
      align-content: stretch;
      align-items: stretch;
    }

    .big-screen .panel {
      border-color: #0000;
      background: none;
    }

    .big-screen .panels > .invite {
      grid-area: 1 / 1 / 3;
      grid-template-columns: minmax(0, 1fr);
      place-content: center;
      text-align: center;
    }

    .big-screen .qr {
      justify-self: center;
      width: min(100%, 48cqh);
      border-radius: 1em;
    }

    .big-screen .spoken h3,
    .big-screen .spoken small {
      font-size: 1.1em;
    }

    .big-screen .code {
      font-size: 22cqw;
      line-height: 1.1;
    }

    .big-screen .link {
      font-size: max(16px, 0.75em);
    }

    .big-screen .panels > .roster {
      grid-area: 1 / 2;
      align-content: center;
      text-align: center;
    }

    .big-screen .roster h3 {
      font-size: 1.4em;
    }

    .big-screen .settings {
      grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
      align-items: start;
      font-size: max(16px, 0.8em);
    }

    .big-screen .footer .hint {
      color: inherit;
      font-size: 1.2em;
      font-weight: 700;
      text-align: center;
    }

    .big-screen .button {
      padding-inline: 0.75em;
    }

    .big-screen .footer :is(.button, .icon-button) {
      font-size: max(16px, 0.7em);
    }
  }
`;
