import { css } from 'lit';

/** What Uno adds to the kit's seats. */
export const seatsStyles = css`
  :is(.team-0, .team-1) > .seat {
    border-color: var(--_team);
    outline: 2px solid var(--_team);
  }

  .portrait .badge {
    position: absolute;
    inset: auto auto 0 -0.4em;
    width: 1.3em;
    padding: 0.15em;
    border-radius: 50%;
    background: #1c1f2b;
    color: #fff;
  }

  .portrait .team {
    inset: -0.2em auto auto -0.3em;
    width: 1.7em;
  }

  .last-card .count {
    background: var(--_red);
    color: #fff;
    outline: 2px solid;
    animation: pop 0.3s cubic-bezier(0.3, 3, 0.6, 1);
  }

  .dock:has(.out) .hand {
    filter: grayscale(1) brightness(0.7);
  }
`;
