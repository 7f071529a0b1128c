import { css } from 'lit';

export const PADDING_PX = 12;
export const ROUND_COLUMN_PX = 54;
export const TOTAL_COLUMN_PX = 60;

export const scoreboardStyles = css`
  :host {
    width: 360px;
  }

  .stage {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 2px;
    height: 100%;
    min-height: 96px;
    padding: 10px ${PADDING_PX}px;
    container-type: inline-size;
  }

  .heading {
    display: flex;
    align-items: center;
    gap: 6px;
    padding-inline: 4px;
  }

  .heading div {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 10px;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 20px;
  }

  .icon-button:dir(rtl) svg {
    scale: -1 1;
  }

  table {
    table-layout: fixed;
  }

  th,
  td {
    padding: 3px 4px;
  }

  thead th {
    vertical-align: bottom;
  }

  .player {
    --face: 22px;
    min-width: 0;
  }

  .total {
    width: ${TOTAL_COLUMN_PX}px;
  }

  .by-round {
    width: ${ROUND_COLUMN_PX}px;
    padding-inline-start: 0;
    text-align: end;
  }

  thead :is(.by-round, .total) {
    font-size: 11px;
    overflow-wrap: anywhere;
  }
`;
