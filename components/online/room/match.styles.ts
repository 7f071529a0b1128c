import { css } from 'lit';

/** What surrounds the game during a match: the bar, the reactions and the dialogs. */
export const matchStyles = css`
  .match {
    display: flex;
    flex-direction: column;
  }

  /* The whole edge lights up, so that a turn is seen out of the corner of an eye. */
  .my-turn::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 3;
    border: 4px solid var(--_accent);
    border-radius: var(--_radius);
    pointer-events: none;
  }

  .my-turn .bar {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .my-turn .bar :is(small, .room-button, .react, .urgent b) {
    color: inherit;
    outline-color: currentColor;
  }

  .my-turn .clock {
    font-size: 1.2em;
    font-weight: 800;
  }

  .my-turn .subject {
    animation: bubble 0.3s cubic-bezier(0.3, 1.7, 0.5, 1);
  }

  .prompt {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 12px;
    padding: 4px 12px;
    background: color-mix(in srgb, var(--_accent) 25%, var(--_surface));
    font-weight: 700;
    line-height: 1.2;
  }

  .prompt p {
    max-height: 3.6em;
    overflow: hidden;
  }

  .prompt .button {
    flex: none;
  }

  .toast {
    position: absolute;
    inset: 3.5em 12px auto;
    z-index: 4;
    width: fit-content;
    max-height: 5em;
    margin-inline: auto;
    padding: 0.5em 1em;
    overflow: hidden;
    border-radius: 1.2em;
    background: var(--_text);
    color: var(--_surface);
    box-shadow: 0 4px 14px #0008;
    font-size: clamp(15px, min(1.5cqw, 2.7cqh), 48px);
    font-weight: 700;
    overflow-wrap: anywhere;
    pointer-events: none;
    animation: bubble 0.2s ease-out;
  }

  .countdown {
    position: absolute;
    inset: 22% 0 auto;
    z-index: 3;
    display: grid;
    width: fit-content;
    margin-inline: auto;
    padding: 0.6em 1.4em;
    border-radius: var(--_radius);
    background: var(--_text);
    color: var(--_surface);
    box-shadow: 0 4px 14px #0008;
    font-size: clamp(15px, 3cqmin, 40px);
    font-weight: 700;
    text-align: center;
    pointer-events: none;
  }

  .countdown b {
    font-size: 3.2em;
    line-height: 1;
    animation: bubble 0.25s ease-out;
  }

  .lag svg {
    flex: none;
    color: var(--_red);
  }

  .views {
    display: flex;
    flex: 1 1 0;
    min-height: 0;
    gap: 8px;
    isolation: isolate;
  }

  .views::slotted(*) {
    min-width: 0;
    height: 100%;
  }

  .views::slotted(:first-child),
  .views::slotted(:only-of-type:last-child) {
    flex: auto;
  }

  .rematch {
    border: 0;
  }

  .bar {
    position: relative;
    z-index: 2;
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    height: 3em;
    padding-inline: 4px;
    font-size: clamp(16px, min(1.3cqw, 2.3cqh), 32px);
    white-space: nowrap;
  }

  .bar > .button {
    flex: none;
    padding: 0 10px;
  }

  .room-button {
    display: flex;
    align-items: center;
    gap: 0.5em;
    letter-spacing: 0.05em;
  }

  @container (max-width: 520px) {
    .room-button span {
      display: none;
    }
  }

  .status {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    line-height: 1.2;
    text-align: center;
  }

  .status small,
  .subject {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .clock {
    --face: 1.4em;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    font-weight: 700;
  }

  .clock b {
    font-variant-numeric: tabular-nums;
  }

  .fuse {
    position: absolute;
    inset: auto var(--_radius) 0;
    border-top: 4px solid var(--_muted);
    border-radius: 2px;
    scale: var(--left, 1) 1;
    transform-origin: 0;
    transition: scale 0.3s;
  }

  .my-turn .fuse {
    border-color: var(--_on-accent);
  }

  .bar .urgent .fuse {
    border-color: var(--_red);
  }

  .urgent b {
    color: color-mix(in srgb, var(--_red) 60%, var(--_text));
  }

  .picker {
    position: absolute;
    top: 100%;
    inset-inline-end: 8px;
    display: grid;
    grid-template-columns: auto auto;
    box-sizing: border-box;
    width: max-content;
    max-width: calc(100% - 16px);
    padding: 6px;
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_surface);
    box-shadow: 0 8px 28px #0007;
    font-size: 14px;
  }

  .picker .button,
  .bubbles p {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .picker .button {
    padding-inline: 10px;
    text-align: start;
    white-space: normal;
  }

  .picker .button:hover {
    background: var(--_raised);
  }

  :is(.picker, .bubbles) .icon {
    flex: none;
    box-sizing: content-box;
    padding: 3px;
    border-radius: 50%;
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .bubbles {
    position: absolute;
    inset: 6.5em 12px auto;
    z-index: 1;
    display: grid;
    justify-items: end;
    gap: 6px;
    font-size: clamp(15px, min(1.3cqw, 2.3cqh), 32px);
    pointer-events: none;
  }

  .bubbles p {
    max-width: 100%;
    padding: 4px 14px 4px 5px;
    border: 1px solid var(--_border);
    border-radius: 2em;
    background: var(--_surface);
    box-shadow: 0 4px 14px #0008;
    white-space: nowrap;
    animation: bubble 0.2s ease-out;
  }

  .bubbles bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  @keyframes bubble {
    from {
      scale: 0.6;
    }
  }

  .dialog {
    max-width: min(100%, 400px);
  }

  .room .dialog {
    width: 480px;
    max-width: 100%;
    padding: 14px 10px;
  }

  .room .column {
    overflow: hidden auto;
  }
`;
