import { css } from 'lit';

export const leaderboardStyles = css`
  :host {
    width: 400px;
    height: 600px;
  }

  .sheet {
    display: flex;
    flex-direction: column;
    gap: 10px;
    height: 100%;
    padding: 12px;
    overflow: hidden auto;
    overflow-wrap: anywhere;
  }

  .heading {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 10px;
    min-height: 44px;
  }

  h2 {
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: 20px;
  }

  h2 .icon {
    padding: 4px;
    border-radius: 50%;
    background: var(--_accent);
    color: var(--_on-accent);
  }

  select {
    flex: 1 1 110px;
    width: 110px;
    max-width: 220px;
    text-overflow: ellipsis;
  }

  .periods {
    display: flex;
    border-radius: calc(var(--_radius) * 0.66);
    background: var(--_raised);
  }

  .periods label {
    position: relative;
    display: grid;
    flex: auto;
    place-items: center;
    min-height: 44px;
    border-radius: inherit;
    font-size: 15px;
  }

  .periods input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }

  .periods label:has(:checked) {
    background: var(--_text);
    color: var(--_surface);
  }

  .periods label:has(:focus-visible) {
    outline: 3px solid var(--arcade-focus, var(--_text));
    outline-offset: 2px;
  }

  @media (forced-colors: active) {
    .periods label:has(:checked) {
      border: 3px solid Highlight;
    }
  }

  .offer,
  .note {
    display: grid;
    gap: 8px;
    padding: 10px 12px;
    border: 2px solid var(--_accent);
    border-radius: calc(var(--_radius) * 0.66);
    background: color-mix(in srgb, var(--_accent) 10%, var(--_surface));
  }

  .note {
    font-size: 14px;
  }

  .offer p small {
    display: block;
  }

  .answers {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .answers .button {
    flex: auto;
    padding-inline: 10px;
    font-size: 15px;
  }

  .rows {
    position: relative;
    flex: 1 0 132px;
    overflow: hidden auto;
    scroll-padding-bottom: 48px;
    transition: opacity 0.2s;
  }

  .rows[aria-busy='true'] {
    opacity: 0.6;
    transition-delay: 0.3s;
  }

  .message {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 12px;
    height: 100%;
    padding: 12px;
    color: var(--_muted);
    text-align: center;
  }

  .message .icon {
    font-size: 36px;
    stroke-width: 1.2;
  }

  table {
    width: 100%;
    border-spacing: 0;
    font: inherit;
    font-variant-numeric: tabular-nums;
  }

  tbody :is(td, th) {
    height: 45px;
    padding: 0 6px;
    border-top: 1px solid color-mix(in srgb, var(--_border) 50%, #0000);
    white-space: nowrap;
  }

  tbody tr:first-child > * {
    border-color: #0000;
  }

  tbody th {
    width: 100%;
    max-width: 0;
    font-weight: 500;
  }

  th div {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .badge {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 28px;
    height: 28px;
    overflow: hidden;
    border-radius: 50%;
    background: var(--_blue);
    color: #fff;
  }

  .badge img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  mark {
    padding: 0 7px;
    border-radius: 9px;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 12px;
    font-weight: 800;
  }

  .rank {
    display: grid;
    place-items: center;
    width: fit-content;
    min-width: 30px;
    height: 30px;
    margin-inline: auto;
    border-radius: 15px;
    color: var(--_muted);
    font-size: 14px;
  }

  .rank-1,
  .rank-2,
  .rank-3 {
    background: #f7c531;
    color: #1c1f2b;
    box-shadow: inset 0 -2px #0003;
  }

  .rank-2 {
    background: #c9ced8;
  }

  .rank-3 {
    background: #e0a068;
  }

  .score {
    font-weight: 800;
    text-align: end;
  }

  tbody .watch {
    padding: 0;
    line-height: 0;
  }

  .own > * {
    background: color-mix(in srgb, var(--_accent) 18%, var(--_surface));
  }

  tbody .apart > * {
    position: sticky;
    bottom: 0;
    border-top: 2px dashed var(--_border);
  }

  arcade-replay {
    position: absolute;
    inset: 0;
    z-index: 2;
    width: 100%;
    height: 100%;
    background: var(--_surface);
  }
`;
