import { css } from 'lit';

export const screenStyles = css`
  .menu {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: safe center;
    gap: min(3.4cqh, 6cqw);
    padding: 8px 12px 28px;
    overflow: auto;
    font-size: clamp(12px, 2.7cqmin, 22px);
    text-align: center;
  }

  .logo,
  .banner {
    font-size: 9cqmin;
    font-style: italic;
    font-weight: 900;
    line-height: 0.95;
    text-transform: uppercase;
    text-shadow:
      0 0.05em var(--_blue),
      0 0 0.5em var(--_blue);
  }

  .logo {
    width: min-content;
    max-width: 100%;
    font-size: min(14cqh, 14cqw);
    overflow-wrap: break-word;
  }

  .logo::first-line {
    color: var(--_accent);
  }

  .menu .button {
    padding-inline: 2.4em;
    font-size: 1.35em;
  }

  .menu .actions:has(.button + .button) .button {
    padding-inline: 1em;
  }

  .menu .button:not(.primary),
  .group {
    border: 1px solid #8888;
    background: color-mix(in srgb, var(--_space) 75%, #0000);
    color: inherit;
  }

  .group {
    display: flex;
    border-radius: calc(var(--_radius) * 0.66);
  }

  .choice {
    min-width: 44px;
    min-height: 44px;
    padding: 0 0.9em;
    border: 4px solid #0000;
    border-radius: inherit;
    background: none padding-box;
    color: inherit;
    font-size: max(12px, 0.9em);
    font-weight: 700;
    outline-offset: -1px;
  }

  .choice:hover {
    background-color: #8884;
  }

  .group:not(.switch) [aria-pressed='true'] {
    background-color: var(--_star);
    color: var(--_space);
  }

  .switch .choice::before {
    content: '';
    display: inline-block;
    width: 0.75em;
    height: 0.75em;
    margin-inline-end: 0.5em;
    border: 2px solid;
    border-radius: 50%;
    vertical-align: -0.15em;
  }

  .switch [aria-pressed='true'] {
    color: var(--_accent);
  }

  .switch [aria-pressed='true']::before {
    background: currentColor;
    box-shadow: inset 0 0 0 2px var(--_space);
  }

  @media (forced-colors: active) {
    .choice[aria-pressed='true'] {
      forced-color-adjust: none;
      background-color: Highlight !important;
      color: HighlightText !important;
    }
  }

  .choices {
    flex-wrap: wrap;
    justify-content: center;
  }

  .scores,
  .keys {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4em 1.2em;
  }

  .menu .scores b {
    color: var(--_accent);
    font-size: 1.3em;
  }

  .help {
    max-width: 38em;
    text-wrap: balance;
    font-size: max(12px, 0.9em);
  }

  .keys {
    direction: ltr;
  }

  .more {
    margin-top: 0.7em;
  }

  kbd {
    display: inline-block;
    min-width: 1.8em;
    margin: 1px;
    padding: 0 0.35em;
    border: solid #888a;
    border-width: 1px 1px 3px;
    border-radius: 0.35em;
    font: inherit;
    font-weight: 700;
  }

  .backdrop,
  .ending {
    background: #0005;
  }

  @container (width < 400px) {
    .choice {
      padding: 0 0.4em;
    }
  }

  /* There is no room for a logo of two lines. */
  @container (height < 320px) {
    .menu {
      gap: 6px;
      padding-top: 4px;
    }

    .logo {
      width: auto;
      font-size: min(13cqh, 6.5cqw);
    }
  }

  @container (height < 380px) {
    .more,
    .dialog .help {
      display: none;
    }

    .dialog {
      gap: 4px;
      padding: 10px 16px;
      font-size: 13px;
    }

    /* Clear of the mute and full-screen buttons. */
    .backdrop {
      padding: 6px 6px 46px;
    }
  }

  @container (width < 700px) {
    .ending {
      padding-bottom: 46px;
    }
  }
`;
