import { css } from 'lit';

/** The first screen, the form and the lobby. Sizes in `em` grow on a big screen. */
export const lobbyStyles = css`
  :host {
    width: 900px;
    height: 688px;
  }

  .screen {
    position: absolute;
    inset: 0;
    overflow-wrap: anywhere;
  }

  .color-0 {
    --_color: var(--_red);
    --_ink: #fff;
  }

  .color-1 {
    --_color: var(--_blue);
    --_ink: #fff;
  }

  .color-2 {
    --_color: var(--_green);
    --_ink: #fff;
  }

  .color-3 {
    --_color: var(--_yellow);
    --_ink: #1c1f2b;
  }

  .entry {
    display: grid;
    grid-template-columns: minmax(0, 380px);
    place-content: safe center;
    justify-items: center;
    gap: 16px;
    padding: 20px 16px;
    overflow: hidden auto;
    background: radial-gradient(
      70% 55% at 50% 25%,
      color-mix(in srgb, light-dark(var(--_accent), var(--_blue)) 24%, #0000),
      #0000
    );
    text-align: center;
  }

  .phones {
    display: flex;
    padding-bottom: 12px;
    direction: ltr;
  }

  .phones svg {
    width: clamp(36px, min(19cqw, 12cqh), 84px);
    margin-inline: -3px;
    fill: var(--_ink);
    filter: drop-shadow(0 5px 6px #0005);
    transform-origin: 50% 100%;
  }

  .phones .color-0 {
    rotate: -16deg;
    translate: 8% 9%;
  }

  .phones .color-1 {
    rotate: -5deg;
  }

  .phones .color-2 {
    rotate: 5deg;
  }

  .phones .color-3 {
    rotate: 16deg;
    translate: -8% 9%;
  }

  .case {
    fill: #23263a;
    stroke: #fff4;
  }

  .glass {
    fill: var(--_color);
  }

  .phones path {
    stroke: #23263a;
    stroke-width: 3;
    stroke-linecap: round;
  }

  .title {
    font-size: clamp(28px, min(9cqh, 12cqw), 56px);
    font-weight: 900;
    line-height: 1;
  }

  .tagline {
    color: var(--_muted);
  }

  .choices,
  .form {
    display: grid;
    gap: 10px;
    width: 100%;
  }

  .choices {
    max-width: 320px;
  }

  .choices .button,
  .form > .button {
    min-height: 52px;
  }

  .pair {
    display: flex;
    gap: 10px;
  }

  .pair > * {
    flex: auto;
  }

  #code {
    font-size: 22px;
    font-weight: 800;
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }

  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.625em;
    padding: 0.875em;
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) * 0.8);
    background: color-mix(in srgb, var(--_text) 3%, var(--_surface));
  }

  .panel.form {
    padding: 20px;
    background: var(--_surface);
    box-shadow: 0 12px 36px #0002;
  }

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
