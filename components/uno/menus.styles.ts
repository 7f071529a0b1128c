import { css } from 'lit';

/** The main menu, the rules and the New game form. */
export const menusStyles = css`
  .main-menu {
    display: grid;
    place-content: safe center;
    justify-items: center;
    gap: 14px;
    height: 100%;
    padding: 20px;
    overflow: hidden auto;
    text-align: center;
  }

  .title-cards {
    --w: clamp(40px, min(20cqw, 15cqh), 104px);
    display: grid;
    padding-bottom: calc(var(--w) * 0.24);
  }

  .title-cards i {
    rotate: calc(var(--place) * 13deg);
    transform-origin: 50% 220%;
  }

  .main-menu h2 {
    font-size: clamp(32px, 10cqh, 64px);
    font-weight: 900;
    line-height: 1;
    text-shadow: 0 4px #0005;
  }

  .main-menu > small {
    max-width: 380px;
  }

  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px;
    width: min(340px, 100cqw - 40px);
  }

  .choices .button {
    min-height: 52px;
    padding-inline: 8px;
  }

  .choices :only-child {
    grid-column: span 2;
  }

  .problem {
    padding: 8px 12px;
    border: 2px solid var(--_red);
    border-radius: 8px;
    background: var(--_surface);
    color: var(--_text);
  }

  .stacked .actions {
    flex-direction: column;
  }

  .rules,
  .form {
    display: grid;
    gap: 12px;
    overflow: auto;
    font-size: 14px;
    text-align: start;
  }

  .rules div {
    --w: 32px;
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 2px;
  }

  .rules b,
  .rule-set b {
    display: block;
  }

  .setup .dialog {
    width: 780px;
    max-width: 100%;
    padding: 16px 10px;
  }

  .form {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 290px), 1fr));
    gap: 12px 24px;
    padding: 0 6px 6px;
  }

  fieldset {
    display: grid;
    align-content: start;
    gap: 6px;
    min-width: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 6px;
    font-weight: 800;
  }

  .form small {
    color: var(--_muted);
    font-size: 13px;
  }

  .form .complaint {
    grid-column: 1 / -1;
    color: color-mix(in srgb, var(--_red) 60%, var(--_text));
    font-weight: 700;
  }

  .entrant,
  .numbers {
    display: grid;
    grid-template-columns: 1fr auto auto;
    align-items: center;
    gap: 0 6px;
  }

  .numbers {
    grid-template-columns: 1fr 96px;
    gap: 6px;
  }

  select,
  input:not([type]) {
    width: 100%;
    height: 44px;
    padding: 0 8px;
    border: 1px solid color-mix(in srgb, var(--_text) 50%, var(--_surface));
    border-radius: 8px;
    background: var(--_surface);
    color: inherit;
    font: inherit;
    font-size: 16px;
    outline-offset: -1px;
    -webkit-user-select: text;
    user-select: text;
  }

  .form [aria-invalid='true'] {
    border: 2px solid var(--_red);
  }

  .rule-set {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 44px;
    padding: 5px 10px;
    border: 2px solid var(--_border);
    border-radius: 10px;
    cursor: pointer;
    accent-color: var(--_text);
  }

  .rule-set:has(:checked) {
    border-color: var(--_accent);
    background: var(--_raised);
  }
`;
