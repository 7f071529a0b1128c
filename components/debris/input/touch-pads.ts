import { html } from 'lit';
import type { DebrisStrings } from '../strings.js';
import type { Control, HeldControls } from './held-controls.js';

const ICONS: Record<Control, string> = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  thrust: 'M6 12l6-7 6 7M6 19l6-7 6 7',
  fire: 'M12 6a6 6 0 100 12 6 6 0 000-12V2m0 16v4M2 12h4m12 0h4',
};

/** They are not in the tab order, since a keyboard has keys of its own for them. */
export const touchPads = (text: DebrisStrings, held: HeldControls) =>
  html`<div class="pads">
    ${(Object.keys(ICONS) as Control[]).map(
      (control) =>
        html`<button
          type="button"
          class="icon-button ${control} ${held.has(control) ? 'held' : ''}"
          part="touch-control"
          tabindex="-1"
          value=${control}
          aria-label=${text[control]}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[control]} /></svg>
        </button>`,
    )}
  </div>`;

/** Only a touch control has a value. */
export const controlAt = (target: Element | null) =>
  target?.closest('button')?.value as Control | undefined;
