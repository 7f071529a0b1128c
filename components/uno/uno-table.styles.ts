import { css } from 'lit';

/** The stage, the bar along its top, and what passes over the table. */
export const tableStyles = css`
  :host {
    width: 900px;
    height: 640px;
    --_felt: var(--arcade-felt, #14603f);
    --_on-felt: var(--arcade-on-felt, #fff);
    --_paper: var(--arcade-card, #fffdf7);
  }

  .stage:has(.bar) {
    background:
      radial-gradient(120% 90% at 50% 38%, #ffffff14, #0000 45%, #0007),
      repeating-conic-gradient(#0000000d 0 25%, #0000 0 50%) 0 0 / 4px 4px,
      var(--_felt);
    overflow-wrap: anywhere;
  }

  .bar,
  .table,
  .main-menu {
    color: var(--_on-felt);
  }

  :is(.bar, .dock, .middle, .main-menu) :focus-visible {
    outline-color: var(--arcade-focus, var(--_on-felt));
  }

  .bar {
    position: absolute;
    inset: 0 0 auto;
    display: flex;
    align-items: center;
    justify-content: end;
    height: 48px;
    padding-inline: 14px 4px;
    font-size: 13px;
  }

  .bar:has(p) {
    background: #0004;
  }

  .bar p {
    flex: 1;
    min-width: 0;
  }

  .bar p > *,
  .name {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .bar .icon-button {
    border-color: #0000;
    background: none;
    color: inherit;
    outline-offset: -3px;
  }

  .game {
    position: absolute;
    inset: 48px 0 0;
    z-index: 1;
  }

  /* The felt's least height is stated: to measure it would lay out and restyle its cards twice. */
  .table {
    position: relative;
    display: grid;
    grid-template: minmax(clamp(234px, 36cqw, 264px), 1fr) auto / 100%;
    height: 100%;
    overflow: hidden auto;
  }

  /* A phone on its side, or a page that is zoomed in: the hand goes beside the felt. */
  @container (max-height: 500px) and (min-width: 560px) {
    .table {
      grid-template: 1fr / 1fr 1fr;
    }
  }

  .button small {
    display: block;
    font-size: 12px;
    font-weight: 500;
  }

  .button:has(small) {
    padding-block: 4px;
    line-height: 1.2;
  }

  .flights {
    position: absolute;
    inset: -48px 0 0;
    z-index: 3;
    direction: ltr;
    pointer-events: none;
  }

  .flights .card {
    --w: 64px;
    position: absolute;
    opacity: 0;
  }

  .pop-ups {
    position: absolute;
    inset: -40px 8px auto;
    z-index: 6;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
    pointer-events: none;
  }

  .pop-ups p {
    padding: 5px 14px;
    border: 2px solid var(--_accent);
    border-radius: 20px;
    background: var(--_surface);
    box-shadow: 0 4px 14px #0008;
    font-size: 14px;
    font-weight: 700;
    animation: pop 0.2s ease-out;
  }

  @keyframes pop {
    from {
      scale: 0.6;
    }
  }
`;
