import { css } from 'lit';

export const hudStyles = css`
  .game {
    --_hud-text: clamp(11px, 2.4cqmin, 22px);
    --_hud-margin: clamp(8px, 2cqw, 1.1 * var(--_hud-text));
    --_run-width: calc(8 * var(--_hud-text));
  }

  .hud,
  .messages {
    position: absolute;
    font-size: var(--_hud-text);
  }

  /* The columns do not depend on their words, which wrap, so no font makes anything overlap. */
  .hud {
    inset: 0.5em var(--_hud-margin) auto;
    display: grid;
    grid-template-columns: minmax(0, 1fr) var(--_run-width);
    column-gap: var(--_tools-width, 0);
    overflow-wrap: anywhere;
    contain: layout style;
    direction: ltr;
    font-variant-numeric: tabular-nums;
    text-shadow: 0 1px 3px var(--_space);
  }

  .hud .row {
    flex-wrap: wrap;
    gap: 0 0.4em;
    min-height: 2.3em;
  }

  .ghost {
    color: var(--_shield);
    font-size: 1.2em;
  }

  .run {
    text-align: right;
  }

  .score {
    font-size: min(1.8em, 4.8cqw);
  }

  .multiplier {
    display: grid;
    /* A page's accent alone may not show on its sky. */
    color: color-mix(in srgb, var(--_accent) 20%, var(--_star));
    font-size: 1.15em;
    line-height: 1.2;
  }

  progress {
    width: 2.2em;
    height: 4px;
    appearance: none;
    border: 0;
    background: #8886;
    forced-color-adjust: none;
  }

  ::-webkit-progress-bar {
    background: none;
  }

  ::-webkit-progress-value {
    background: var(--_accent);
  }

  ::-moz-progress-bar {
    background: var(--_accent);
  }

  .lives {
    justify-content: end;
  }

  .lives img {
    width: 1.6em;
    height: 1.6em;
    object-fit: contain;
  }

  .lives b {
    font-size: 1.3em;
  }

  .lives i {
    width: 1.2em;
    height: 1.45em;
    background: var(--_ship);
    clip-path: polygon(50% 0, 100% 100%, 50% 80%, 0 100%);
    forced-color-adjust: none;
  }

  .messages {
    inset: max(16%, 52px) 0 auto;
    display: grid;
    justify-items: center;
    gap: 0.4em;
    font-weight: 700;
    text-align: center;
  }

  .messages p {
    animation: pop 0.25s ease-out;
  }

  .toast {
    padding: 0.2em 0.9em;
    border: 1px solid;
    border-radius: 1em;
    background: color-mix(in srgb, var(--_space) 60%, #0000);
    color: var(--_upgrade);
    font-size: 1.15em;
  }

  @keyframes pop {
    from {
      scale: 1.5;
    }
  }
`;
