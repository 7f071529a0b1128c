import { css } from 'lit';

export const playerNameStyles = css`
  .player {
    display: flex;
    align-items: center;
    gap: 0.2em;
  }

  .name {
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .badge {
    flex: none;
    width: 1.1em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .team-0 {
    --_team: var(--arcade-team-1, #ff9ad5);
  }

  .team-1 {
    --_team: var(--arcade-team-2, #6fe3ff);
  }

  .badge.team {
    fill: var(--_team);
    stroke: #1c1f2b;
    stroke-width: 1.2;
  }
`;
