import { css } from 'lit';

export const pageStyles = css`
  :host {
    display: block;
    min-height: 100vh;
    --surface: light-dark(#f7f5f0, #171a26);
    --text: light-dark(#1c1f2b, #f3f4f8);
    --card: light-dark(#fff, #222636);
    --line: color-mix(in srgb, var(--text) 18%, var(--surface));
    background: var(--surface);
    color: var(--text);
    font:
      16px/1.4 system-ui,
      sans-serif;
  }

  * {
    box-sizing: border-box;
    margin: 0;
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    max-width: 860px;
    margin-inline: auto;
    padding: 20px 14px;
    overflow-wrap: anywhere;
  }

  header,
  nav,
  form,
  li,
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }

  h1 {
    flex: auto;
    font-size: 24px;
  }

  h2 {
    font-size: 18px;
    outline: none;
  }

  h3 {
    letter-spacing: 0.1em;
  }

  a,
  button,
  select,
  input:not([type='checkbox']) {
    max-width: 100%;
    min-height: 44px;
    padding: 10px 14px;
    border: 1px solid color-mix(in srgb, var(--text) 45%, var(--surface));
    border-radius: 10px;
    background: var(--card);
    color: inherit;
    font: inherit;
    text-decoration: none;
  }

  a,
  button {
    border-color: var(--line);
    font-weight: 600;
    cursor: pointer;
  }

  [aria-current='page'],
  .primary {
    background: #ffc53d;
    color: #1c1f2b;
  }

  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    max-width: 100%;
    min-height: 44px;
  }

  ul {
    display: grid;
    gap: 8px;
    width: 100%;
    padding: 0;
  }

  li {
    padding: 10px 14px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--card);
  }

  li li {
    padding: 8px 0 0;
    border-width: 1px 0 0;
    border-radius: 0;
  }

  .about {
    flex: 1 1 200px;
  }

  .rank {
    min-width: 28px;
  }

  small,
  .empty {
    color: color-mix(in srgb, var(--text) 74%, var(--surface));
  }

  .tag {
    padding: 1px 8px;
    border-radius: 9px;
    background: var(--line);
    font-size: 12px;
    white-space: nowrap;
  }

  .banned {
    background: #c4222a;
    color: #fff;
  }

  [role='status'] p,
  [role='alert'] {
    padding: 10px 14px;
    border: 2px solid #18853f;
    border-radius: 10px;
  }

  [role='alert'] {
    border-color: #d92d35;
  }

  dialog {
    width: min(460px, 94vw);
    margin: auto;
    padding: 18px;
    border: 1px solid var(--line);
    border-radius: 18px;
    background: var(--surface);
    color: inherit;
  }

  dialog::backdrop {
    background: #0008;
  }

  dialog .actions {
    justify-content: end;
    margin-top: 14px;
  }

  dialog:has(arcade-replay) {
    width: min(840px, 94vw);
  }

  arcade-replay {
    width: 100%;
    height: min(640px, 70vh);
  }
`;
