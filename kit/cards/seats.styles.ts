import { css } from 'lit';

/** A place is a portrait that stands on a name plate, which is the part `seat`. */
export const seatStyles = css`
  .felt .place {
    --x: var(--narrow-x);
    --y: var(--narrow-y);
    position: absolute;
    top: calc(6px + var(--y) * (100% - var(--tall) - 12px));
    left: calc(var(--edge) + var(--x) * (100% - var(--seat) - 2 * var(--edge)));
    width: var(--seat);
    padding-top: var(--face);
  }

  @container (min-width: 560px) {
    .felt .place {
      --x: var(--wide-x);
      --y: var(--wide-y);
    }
  }

  .seat {
    position: relative;
    padding: 0.15em 0.2em;
    border-bottom: 0.2em solid var(--_look);
    border-radius: min(var(--_radius), 0.7em);
    background: var(--_felt-well);
    box-shadow: 0 2px 8px #0005;
    line-height: 1.15;
    text-align: center;
  }

  .on-turn .seat {
    background: var(--_accent);
    color: var(--_on-accent);
    box-shadow: 0 0 1.4em color-mix(in srgb, var(--_accent) 70%, #0000);
  }

  .seat :is(.name, .score) {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* A long name gets smaller before it is cut. */
  .seat .name {
    font-size: clamp(0.8em, var(--seat) * 1.42 / var(--letters), 1.1em);
    font-weight: 800;
    line-height: calc(1.2 * var(--type));
  }

  .seat .score {
    font-size: 0.85em;
  }

  .portrait {
    position: absolute;
    bottom: 100%;
    left: calc(50% - var(--face) * 0.8);
    z-index: 1;
    display: flex;
    border-radius: 50%;
    box-shadow: 0 2px 6px #0007;
    transform-origin: bottom;
    transition: scale 0.2s;
  }

  .on-turn .portrait {
    outline: max(3px, 0.25em) solid var(--_accent);
    scale: 1.08;
  }

  .backs {
    --w: calc(var(--face) * 0.46);
    position: absolute;
    bottom: calc(100% + 0.15em);
    left: calc(50% + var(--face) * 0.26);
    display: grid;
    width: var(--w);
    height: calc(var(--w) * 1.5);
    /* Not inherited, or each change of turn would restyle the cards. */
    color: #1c1f2b;
  }

  .backs .card {
    grid-area: 1 / 1;
    transform-origin: bottom;
    rotate: -8deg;
  }

  .backs :nth-child(2 of .card) {
    rotate: 9deg;
  }

  .backs :nth-child(3 of .card) {
    rotate: 26deg;
  }

  .count,
  .seat-note {
    position: absolute;
    z-index: 2;
    border-radius: 1em;
    box-shadow: 0 1px 3px #0008;
    font-weight: 800;
    white-space: nowrap;
  }

  .count {
    bottom: -0.1em;
    right: -45%;
    min-width: 1.35em;
    padding: 0.1em 0.25em;
    background: #fff;
    font-size: 1.1em;
  }

  .seat-note {
    inset: auto 0 0;
    background: #1c1f2b;
    color: #fff;
    font-size: 0.85em;
    white-space: normal;
  }

  .out .name {
    text-decoration: line-through;
  }

  :is(.out, .away) :is(.face, .backs .card) {
    filter: grayscale(1) brightness(0.7);
  }

  .seat slot {
    position: absolute;
    inset: auto -10px -12px auto;
    z-index: 2;
    display: flex;
  }

  .dock .place {
    --type: 1em;
    --face: 3em;
    --seat: min(9em, 24cqw);
    margin-inline: max(8px, 50cqw - 400 * var(--px)) 10px;
    padding-left: calc(var(--face) - 0.6em);
  }

  .dock .seat {
    max-width: calc(var(--seat) + 1.4em);
    padding-inline: 0.9em 0.6em;
    direction: ltr;
  }

  /* This plate is only as wide as its words. */
  .dock .seat slot {
    inset: auto 0 100% auto;
  }

  .dock .portrait {
    inset: calc(50% - var(--face) / 2) calc(100% - 0.6em) auto auto;
  }

  .dock .backs {
    inset: auto calc(100% + 1em) -0.3em auto;
  }

  /* A fan shows its own count. */
  .dock:not(:has(span.slot, .crowded)) .backs {
    clip-path: inset(50%);
  }

  @media (forced-colors: active) {
    .on-turn .seat {
      outline: 4px double Highlight;
    }
  }
`;
