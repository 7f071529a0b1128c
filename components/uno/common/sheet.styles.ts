import { css } from 'lit';

/** A table of scores, on the scoreboard and at the end of a round. */
export const sheetStyles = css`
  .sheet {
    min-height: 60px;
    overflow: auto;
    outline-offset: -3px;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font: inherit;
    font-variant-numeric: tabular-nums;
    color: inherit;
  }

  th,
  td {
    padding: 6px 8px;
    text-align: start;
  }

  thead th,
  .muted {
    color: var(--_muted);
    font-size: 13px;
  }

  tbody tr {
    border-top: 1px solid var(--_border);
  }

  .leader {
    background: color-mix(in srgb, var(--_accent) 22%, var(--_surface));
  }

  .total {
    font-weight: 800;
    text-align: end;
  }
`;
