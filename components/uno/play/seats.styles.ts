import { css } from 'lit';

/** The felt, and the seats round it. */
export const seatsStyles = css`
  .felt {
    --seat: clamp(62px, 21cqw, 124 * var(--px));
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
    background: var(--_felt-well);
    box-shadow: 0 2px 8px #0004;
    font-size: clamp(11px, 2cqw, 14 * var(--px));
    line-height: 1.2;
    text-align: center;
  }

  .seat.on-turn {
    border-color: #fff;
    background: var(--_accent);
    color: var(--_on-accent);
    box-shadow: 0 0 20px color-mix(in srgb, var(--_accent) 60%, #0000);
  }

  .seat:is(.team-0, .team-1) {
    border-color: var(--_team);
  }

  .seat.out {
    border-style: dashed;
    border-color: color-mix(in srgb, var(--_on-felt) 45%, #0000);
    background: var(--_felt);
    box-shadow: none;
  }

  .out .name {
    text-decoration: line-through;
  }

  .seat:is(.out, .away) .backs i {
    opacity: 0.35;
  }

  .seat .player {
    justify-content: center;
  }

  /* On the corner, since a phone's seat has room for a name and only one mark. */
  .seat .badge.team {
    position: absolute;
    inset: -0.9em auto auto -0.4em;
    width: 1.6em;
    padding: 0.15em;
    border-radius: 50%;
    background: #1c1f2b;
  }

  .seat slot {
    position: absolute;
    inset: -10px -6px auto auto;
    z-index: 2;
    display: flex;
  }

  .score {
    font-size: 0.9em;
    unicode-bidi: plaintext;
    white-space: nowrap;
  }

  .backs {
    --w: clamp(15px, min(3.4cqw, 4.2cqh), 28 * var(--px));
    position: relative;
    display: grid;
    justify-content: center;
    height: calc(var(--w) * 1.5 + 5px);
    padding-top: 2px;
    /* Not inherited, or each change of turn would restyle the cards. */
    color: #fff;
  }

  .backs i,
  .discards i {
    grid-area: 1 / 1;
  }

  .count,
  .seat-note,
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
  .seat-note,
  .stack {
    border-color: #fff;
    background: var(--_red);
    color: #fff;
  }

  .seat-note {
    inset: calc(100% - 3px) -2px auto;
    z-index: 1;
    padding: 0;
    font-size: calc(10 * var(--px));
  }

  :is(.out, .away) .seat-note {
    background: #1c1f2b;
  }

  @media (forced-colors: active) {
    .seat.on-turn {
      border: 4px double Highlight;
    }
  }
`;
