import { css, html } from 'lit';
import { live } from 'lit/directives/live.js';

/** An outline on a grid of 24 by 24. */
export const icon = (path: string) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

interface Field {
  readonly name: 'name' | 'code';
  readonly label: string;
  readonly value: string;
  readonly complaint?: string;
  readonly focus?: boolean;
  readonly edit: (value: string) => void;
  readonly submit: () => void;
}

/** A text field in no `<form>`, so that Enter cannot submit the host page's. */
export function field({ name, label, value, complaint, focus, edit, submit }: Field) {
  const keyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    submit();
  };
  return html`<div class="field">
    <label for=${name}>${label}</label>
    <input
      id=${name}
      part="field"
      dir="auto"
      autocomplete=${name === 'name' ? 'nickname' : 'off'}
      autocapitalize=${name === 'name' ? 'words' : 'characters'}
      spellcheck="false"
      enterkeyhint="go"
      aria-invalid=${!!complaint}
      aria-describedby="${name}-complaint"
      ?data-primary=${focus}
      .value=${live(value)}
      @input=${({ target }: Event) => edit((target as HTMLInputElement).value)}
      @keydown=${keyDown}
    />
    <small id="${name}-complaint" class="complaint" aria-live="polite">${complaint}</small>
  </div>`;
}

export const controlStyles = css`
  [hidden] {
    display: none !important;
  }

  [aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }

  small,
  .hint {
    color: var(--_muted);
    font-size: 0.85em;
  }

  .icon {
    flex: none;
    width: 1.5em;
    height: 1.5em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .quiet {
    border-color: #0000;
    background: none;
    outline-offset: -3px;
  }

  .field {
    display: grid;
    gap: 4px;
    text-align: start;
  }

  label {
    font-weight: 700;
  }

  input,
  select {
    min-width: 0;
    height: 44px;
    padding: 0 10px;
    border: 1px solid color-mix(in srgb, var(--_text) 50%, var(--_surface));
    border-radius: calc(var(--_radius) * 0.5);
    background: var(--_surface);
    color: inherit;
    font: inherit;
    font-size: max(16px, 1em);
    font-weight: 400;
    outline-offset: -1px;
    -webkit-user-select: text;
    user-select: text;
  }

  [aria-invalid='true'] {
    border: 2px solid var(--_red);
  }

  .complaint {
    color: color-mix(in srgb, var(--_red) 60%, var(--_text));
    font-weight: 700;
  }

  .problem {
    padding: 8px 12px;
    border: 2px solid var(--_red);
    border-radius: 8px;
    background: var(--_surface);
  }

  .spinner {
    flex: none;
    width: 28px;
    height: 28px;
    margin-inline: auto;
    border: 4px solid var(--_border);
    border-top-color: var(--_accent);
    border-radius: 50%;
    animation: spin 1s linear infinite;
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
`;
