import { css } from 'lit';

/** The lobby. Sizes in `em` grow on a big screen. */
export const lobbyStyles = css`
  h3 {
    font-size: 1em;
    font-weight: 800;
  }

  .lobby {
    display: grid;
    grid-template: minmax(0, 1fr) auto / 100%;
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

  /* The longer part has a column to itself: the host's form, or else the players. */
  @container (min-width: 680px) {
    .panels {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    }

    .panels:not(.editing) > .roster,
    .editing > .column {
      grid-area: 1 / 2 / 3;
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

  .spoken {
    container-type: inline-size;
    grid-column: -2;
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

  .invite a {
    grid-column: 1 / -1;
    justify-self: start;
    margin-block: -10px -12px;
    padding-block: 13px;
    color: inherit;
    font-size: 0.85em;
    outline-offset: -6px;
  }

  .people {
    padding: 0;
    list-style: none;
  }

  .people li {
    display: flex;
    align-items: center;
    min-height: 3em;
  }

  .people li + li {
    border-top: 1px solid color-mix(in srgb, var(--_border) 50%, #0000);
  }

  .people [aria-disabled='true'] {
    opacity: 0.25;
  }

  .gap {
    flex: 0 0 44px;
  }

  .avatar {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.25em;
    height: 2.25em;
    overflow: clip;
    border: 2px solid #0002;
    border-radius: 50%;
    background: var(--_color);
    color: var(--_ink);
    font-weight: 800;
  }

  .avatar.square {
    border-radius: 22%;
  }

  .avatar.away {
    border: 2px dashed var(--_muted);
    background: none;
    color: var(--_muted);
  }

  .who {
    display: grid;
    flex: 1;
    justify-items: start;
    min-width: 0;
    padding-block: 0.25em;
    padding-inline-start: 0.625em;
    line-height: 1.2;
  }

  .who bdi {
    max-width: 100%;
    overflow: clip;
    font-weight: 700;
  }

  .timer-setting {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }

  .timer-setting small {
    display: block;
  }

  .footer {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 10px 12px;
    border-top: 1px solid var(--_border);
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

  .big-screen {
    font-size: clamp(16px, min(1.7cqw, 3cqh), 40px);
  }

  .big-screen :is(.button, input) {
    height: auto;
    min-height: 2.75em;
  }

  .big-screen .button {
    padding-inline: 0.75em;
  }

  .big-screen .qr {
    width: clamp(7.5em, 22cqw, 14em);
  }
`;
