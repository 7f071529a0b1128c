import { css } from 'lit';

/** The people in a room: in rows for the host, and in tiles for everyone else. */
export const rosterStyles = css`
  .people {
    padding: 0;
    list-style: none;
  }

  .people li {
    display: flex;
    align-items: center;
    min-width: 0;
  }

  .people [aria-disabled='true'] {
    opacity: 0.25;
  }

  .avatar {
    position: relative;
    display: grid;
    flex: none;
    width: var(--face);
    height: var(--face);
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
  }

  .lobby .avatar .face {
    animation: arrive 0.5s cubic-bezier(0.3, 1.7, 0.5, 1);
  }

  @keyframes arrive {
    from {
      scale: 0;
      rotate: -40deg;
    }
  }

  .absent .face {
    opacity: 0.45;
    filter: grayscale(1);
  }

  .free .avatar {
    border: 2px dashed var(--_border);
  }

  .badge,
  .crown {
    position: absolute;
    display: grid;
    font-size: max(9px, var(--face) * 0.16);
  }

  .badge {
    inset: auto 0 -0.3em auto;
    padding: 0.25em;
    border: 1px solid var(--_border);
    border-radius: 50%;
    background: var(--_surface);
    color: var(--_text);
  }

  .badge .icon {
    stroke-width: 3;
  }

  .crown {
    inset: -0.8em auto auto -0.3em;
    color: #5a3c00;
    rotate: -22deg;
    scale: 1.6;
  }

  .crown .icon {
    fill: #ffc53d;
    stroke-width: 1.5;
  }

  .who {
    display: grid;
    min-width: 0;
    line-height: 1.2;
  }

  .who bdi {
    display: -webkit-box;
    max-width: 100%;
    overflow: hidden;
    font-weight: 700;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }

  .rows {
    --face: 2.75em;
  }

  .rows li {
    min-height: 3.375em;
  }

  .rows li + li {
    border-top: 1px solid color-mix(in srgb, var(--_border) 50%, #0000);
  }

  .rows .avatar {
    margin-inline-end: 0.625em;
  }

  .rows .who {
    flex: 1;
    justify-items: start;
    padding-block: 0.25em;
  }

  .gap {
    flex: 0 0 2.75em;
  }

  .tiles {
    --face: 3.75em;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25em;
    text-align: center;
  }

  .tiles.many {
    --face: 3em;
  }

  .tiles li {
    flex-direction: column;
    gap: 0.3em;
    min-width: calc(var(--face) * 1.45);
    max-width: max(7.5em, var(--face) * 1.7);
    padding: 0.6em 0.4em 0.4em;
    border-radius: calc(var(--_radius) * 0.7);
  }

  .tiles .who {
    max-width: 100%;
  }

  .tiles.many .who {
    font-size: 0.875em;
  }

  .tiles .me {
    background: color-mix(in srgb, var(--_color) 18%, #0000);
    box-shadow: inset 0 0 0 2px var(--_color);
  }

  @container (min-width: 680px) and (min-height: 480px) {
    .lobby .tiles {
      --face: 5em;
      align-self: center;
    }

    .lobby:not(.big-screen) .roster:has(.tiles) {
      grid-template-rows: auto 1fr;
      align-self: stretch;
    }

    .big-screen .tiles {
      --face: 6em;
    }

    .big-screen .tiles.many {
      --face: 4.3em;
    }

    .big-screen .tiles:not(.many) bdi {
      font-size: 1.3em;
    }
  }

  :is(.look, .player) .dialog > .face {
    --face: 72px;
    align-self: center;
  }

  .player .actions {
    flex-direction: column;
    overflow-wrap: anywhere;
  }

  @container (max-height: 480px) {
    :is(.look, .player) .dialog > .face {
      display: none;
    }

    .look .dialog {
      max-width: 100%;
    }
  }
`;
