import { css } from 'lit';

export const teamStyles = css`
  .roster,
  .line-up,
  .key-sets,
  .players ul,
  .shares {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .tags {
    position: absolute;
    inset: 0;
    container-type: size;
    isolation: isolate;
    pointer-events: none;
  }

  /* Each is a layer, so that moving it paints nothing. */
  .tags p {
    --face: 1.5em;
    position: absolute;
    inset: 0 auto auto 0;
    display: flex;
    align-items: center;
    gap: 0.3em;
    max-width: 8em;
    padding-inline-end: 0.55em;
    border-radius: 1em;
    /* Dark on any sky, since every player's colour is light. */
    background: #14121fe6;
    color: var(--_tint);
    font-size: max(11px, 0.85 * var(--_hud-text));
    font-weight: 700;
    opacity: 0;
    transform: translate(-50%, -50%);
    transform-origin: 0 0;
    will-change: translate;
  }

  .turned .tags p {
    rotate: -90deg;
  }

  .tags .you {
    z-index: 1;
    background: var(--_tint);
    color: #14121f;
  }

  .tags p:has(small) {
    max-width: 12em;
  }

  .tags small,
  .who small {
    padding: 0 0.4em;
    border: 1px solid;
    border-radius: 1em;
    font-size: 0.85em;
  }

  .players {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    justify-items: center;
    gap: 0.5em;
    padding: 0.4em;
    contain: layout style;
    font-size: var(--_hud-text);
    text-align: center;
    pointer-events: none;
  }

  .players .help {
    padding: 0.4em 1em;
    border-radius: 1em;
    background: color-mix(in srgb, var(--_space) 70%, #0000);
    font-size: max(12px, 1em);
  }

  /* Clear of the buttons in the corner. */
  .game:not(.touch) .players ul {
    padding-right: 132px;
  }

  .players ul {
    display: grid;
    grid-auto-columns: minmax(0, 11em);
    grid-auto-flow: column;
    gap: 0.3em;
    width: 100%;
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
    text-align: start;
    text-shadow: 0 1px 3px var(--_space);
  }

  .touch .players ul {
    justify-content: center;
  }

  .players li {
    --face: 2.2em;
    display: grid;
    grid-template-columns: auto auto minmax(0, 1fr);
    align-items: center;
    column-gap: 0.45em;
    padding: 0.15em;
    border: 1px solid #0000;
    border-radius: 2em;
  }

  .players .you {
    border-color: var(--_tint);
  }

  .players .face {
    grid-row: span 2;
  }

  .out .face {
    opacity: 0.4;
  }

  .who {
    display: flex;
    grid-column: span 2;
    gap: 0.3em;
    min-width: 0;
    font-weight: 700;
  }

  .left i {
    display: inline-block;
    width: 0.7em;
    height: 0.8em;
    margin-inline-end: 0.15em;
    background: var(--_tint);
    clip-path: polygon(50% 0, 100% 100%, 50% 80%, 0 100%);
    forced-color-adjust: none;
  }

  /* The name is on the ship. */
  @container (width < 600px) {
    .players ul {
      grid-auto-columns: minmax(0, 7.6em);
    }

    .players li {
      --face: 2em;
      grid-template-columns: auto minmax(0, 1fr);
      column-gap: 0.3em;
    }

    .who {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }

  /* The list covers the still picture. */
  .title:has(.roster) canvas {
    opacity: 0.35;
  }

  .menu:has(.roster, .key-sets) {
    gap: min(2.4cqh, 4cqw);
  }

  .menu:has(.roster, .key-sets) .logo {
    width: auto;
    font-size: min(9cqh, 7cqw);
  }

  .roster {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(16em, 250px)), 1fr));
    gap: 6px;
    width: min(100%, max(38em, 520px));
  }

  .roster li {
    --face: max(28px, 1.9em);
    align-items: center;
  }

  .roster li:not(.add) {
    padding-inline-start: 8px;
    border-color: var(--_tint);
  }

  .roster input {
    flex: 1;
    width: 0;
    min-height: 36px;
    margin-inline-start: 6px;
    padding: 0 4px;
    border: solid #8888;
    border-width: 0 0 1px;
    border-radius: 0;
    background: none;
    color: inherit;
    /* Any smaller, and a phone zooms in on it. */
    font-size: max(16px, 1em);
    font-family: inherit;
    font-weight: 700;
    user-select: text;
  }

  .roster .choice {
    padding-inline: 0.4em;
  }

  .roster .icon-button {
    border: 0;
    background: none;
    outline-offset: -3px;
  }

  .roster .add {
    border-style: dashed;
  }

  .add .choice {
    flex: 1;
  }

  .line-up,
  .line-up li {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    max-width: 100%;
    font-weight: 700;
  }

  .line-up {
    flex-wrap: wrap;
    column-gap: 1.2em;
  }

  .line-up .name {
    max-width: 10em;
  }

  .key-sets {
    --face: 1.7em;
    display: grid;
    grid-template-columns: repeat(5, auto);
    gap: 0.2em 0.9em;
    direction: ltr;
    text-align: start;
  }

  .key-sets li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  .key-sets kbd {
    text-align: center;
  }

  .shares {
    display: grid;
    gap: 3px;
    min-width: min(15em, 100%);
    font-variant-numeric: tabular-nums;
  }

  .shares li {
    --face: 1.6em;
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 2px 0.6em 2px 2px;
    overflow: hidden;
    border-radius: 1em;
    background: var(--_raised);
    isolation: isolate;
  }

  .shares i {
    position: absolute;
    z-index: -1;
    inset-block: 0;
    inset-inline-start: 0;
    background: var(--_tint);
    opacity: 0.35;
  }

  .shares .name {
    flex: 1;
    width: 0;
    text-align: start;
  }

  .shares .you .name {
    font-weight: 700;
  }

  .shares b + span {
    min-width: 2.6em;
    text-align: end;
  }
`;
