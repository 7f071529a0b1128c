import { css } from 'lit';

/** What surrounds the game during a match: the bar, the reactions and the dialogs. */
export const matchStyles = css`
  .match {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / 100%;
  }

  .views {
    display: flex;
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
  .clock span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .clock {
    display: flex;
    justify-content: center;
    gap: 0.5em;
  }

  .clock b {
    font-variant-numeric: tabular-nums;
  }

  .clock.mine {
    font-weight: 700;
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

  .mine .fuse {
    border-color: var(--_accent);
  }

  .urgent .fuse {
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
