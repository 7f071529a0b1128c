import { css } from 'lit';

export const hudStyles = css`
  .hud,
  .messages {
    position: absolute;
    font-size: clamp(11px, 2.4cqmin, 22px);
  }

  .hud {
    inset: 0.5em 1.1em auto;
    display: flex;
    justify-content: space-between;
    direction: ltr;
    font-variant-numeric: tabular-nums;
    text-shadow: 0 1px 3px var(--_space);
  }

  .hud .row {
    height: 2.3em;
  }

  .score {
    font-size: 1.8em;
  }

  .multiplier {
    display: grid;
    color: var(--_accent);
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

  .lives i {
    width: 1.2em;
    height: 1.45em;
    background: var(--_ship);
    clip-path: polygon(50% 0, 100% 100%, 50% 80%, 0 100%);
    forced-color-adjust: none;
  }

  .messages {
    inset: calc(50% - min(34cqh, 26cqw)) 0 auto;
    display: grid;
    justify-items: center;
    gap: 0.4em;
    font-weight: 700;
  }

  .messages p {
    animation: pop 0.25s ease-out;
  }

  .toast {
    padding: 0.2em 0.9em;
    border: 1px solid;
    border-radius: 1em;
    background: rgb(from var(--_space) r g b / 0.6);
    color: var(--_upgrade);
    font-size: 1.15em;
  }

  @keyframes pop {
    from {
      scale: 1.5;
    }
  }
`;
