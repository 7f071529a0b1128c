import { html } from 'lit';
import type { UnoText } from '../strings.js';

/** Oldest first. The box starts scrolled to the end. */
export const renderLog = (text: UnoText, lines: readonly string[]) =>
  html`<div class="log" part="log" role="group" aria-label=${text.log} tabindex="0">
    <ol>
      ${lines.map((line) => html`<li>${line}</li>`)}
    </ol>
  </div>`;
