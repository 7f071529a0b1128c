import { css } from 'lit';

/** The first screen and the form. */
export const entryStyles = css`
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
`;
