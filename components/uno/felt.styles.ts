import { css } from 'lit';

/** The opponents round the table, and the piles in its middle. */
export const feltStyles = css`
  .felt {
    --seat: clamp(62px, 21cqw, 124px);
    position: relative;
    display: grid;
    grid-template: auto 1fr / auto minmax(0, 1fr) auto;
    gap: 2px;
    padding: 8px clamp(4px, 8% - 26px, 64px) 10px;
    container-type: inline-size;
    direction: ltr;
  }

  /* The stitched line that the seats sit on. */
  .felt::before {
    content: '';
    position: absolute;
    inset: 44px calc(clamp(4px, 8cqw - 26px, 64px) + var(--seat) / 2) 24px;
    border: 2px dashed color-mix(in srgb, var(--_on-felt) 14%, #0000);
    border-radius: min(26cqw, 190px);
  }

  .opponents {
    display: contents;
  }

  .edge {
    display: flex;
    justify-content: space-evenly;
    gap: 4px;
  }

  .far {
    grid-area: 1 / 1 / 2 / 4;
    min-width: 0;
  }

  .left {
    grid-area: 2 / 1;
    flex-direction: column-reverse;
  }

  .right {
    grid-area: 2 / 3;
    flex-direction: column;
  }

  .seat {
    position: relative;
    width: var(--seat);
    min-width: 0;
    padding: 4px;
    border: 2px solid #0000;
    border-radius: calc(var(--_radius) * 0.7);
    background: color-mix(in srgb, var(--_felt) 62%, #000);
    box-shadow: 0 2px 8px #0004;
    font-size: clamp(11px, 2cqw, 14px);
    line-height: 1.2;
    text-align: center;
  }

  .seat.on-turn {
    border-color: #fff;
    background: var(--_accent);
    color: var(--_on-accent);
    box-shadow: 0 0 20px color-mix(in srgb, var(--_accent) 60%, #0000);
  }

  .name {
    font-weight: 700;
  }

  .score {
    font-size: 0.9em;
    unicode-bidi: plaintext;
    white-space: nowrap;
  }

  .backs {
    --w: clamp(15px, min(3.4cqw, 4.2cqh), 28px);
    position: relative;
    display: grid;
    justify-content: center;
    height: calc(var(--w) * 1.5 + 5px);
    padding-top: 2px;
  }

  .backs i,
  .discards i,
  .title-cards i {
    grid-area: 1 / 1;
    rotate: calc(var(--place) * 6deg);
  }

  .backs i {
    translate: calc(var(--place) * var(--w) * 0.3);
  }

  .count,
  .owed,
  .tag,
  .stack,
  .color-name {
    position: absolute;
    padding: 0 6px;
    border: 1px solid #0004;
    border-radius: 12px;
    background: #fff;
    color: #1c1f2b;
    font-weight: 800;
  }

  .count {
    inset: auto -2px 0 auto;
    padding: 0 0.4em;
  }

  .last-card .count,
  .owed,
  .stack {
    border-color: #fff;
    background: var(--_red);
    color: #fff;
  }

  .owed {
    inset: calc(100% - 3px) -2px auto;
    z-index: 1;
    padding: 0;
    font-size: 10px;
  }

  /* Not a grid: after a resize at its least height, WebKit would put the piles too low. */
  .middle {
    display: flex;
    align-items: center;
    justify-content: center;
    grid-area: 2 / 2;
    min-height: 150px;
    container-type: size;
    z-index: 2;
  }

  .piles {
    --size: min(92cqmin, 320px);
    --w: calc(var(--size) * 0.28);
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: calc(var(--w) * 0.2);
    width: var(--size);
    height: var(--size);
    font-size: clamp(11px, 6.4cqmin, 15px);
  }

  .ring {
    position: absolute;
    inset: 0;
    overflow: visible;
    color: var(--_hue, #777);
    scale: var(--direction) 1;
    filter: drop-shadow(0 0 10px currentColor);
    forced-color-adjust: none;
    transition:
      color 0.3s,
      scale 0.4s;
  }

  .ring circle {
    fill: color-mix(in srgb, var(--_felt) 45%, #000);
    stroke: currentColor;
    stroke-width: 9;
  }

  .ring path {
    fill: none;
    stroke: var(--_ink, #fff);
    stroke-width: 1.7;
  }

  .draw-pile {
    display: flex;
    justify-content: center;
    min-width: 44px;
    border-radius: calc(var(--w) * 0.11);
    transition: translate 0.14s ease-out;
  }

  .draw-pile .card {
    box-shadow:
      -1px 2px #b9b5a8,
      -2px 4px var(--_paper),
      -3px 6px 6px #0008;
  }

  .draw-pile:hover {
    translate: 0 -3px;
  }

  .empty .card {
    opacity: 0.3;
  }

  .urged .card {
    box-shadow: 0 0 12px 5px var(--_accent);
  }

  .tag {
    bottom: -7px;
    width: max-content;
    max-width: 150%;
    line-height: 1.2;
  }

  :enabled > .tag {
    padding-block: 2px;
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .discards {
    position: relative;
    display: grid;
  }

  .color-name {
    bottom: -2%;
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 2px 10px;
    border-color: #fff;
    background: var(--_hue);
    color: var(--_ink, #fff);
    text-transform: capitalize;
    forced-color-adjust: none;
  }

  .stack {
    top: -2%;
    padding: 0 12px;
    font-size: 1.7em;
    box-shadow: 0 3px 10px #0008;
    animation: pop 0.2s ease-out;
  }

  @media (forced-colors: active) {
    .seat.on-turn {
      border: 4px double Highlight;
    }
  }
`;
