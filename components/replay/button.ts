import { html } from 'lit';

export const button = (label: string, press: () => void, kind = '') =>
  html`<button type="button" class="button ${kind}" part="button" @click=${press}>
    ${label}
  </button>`;
