import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { ifDefined } from 'lit/directives/if-defined.js';

interface Button {
  /** Looks like the thing to press, and takes the focus when that has nowhere else to be. */
  readonly primary?: boolean;
  /** Its class, and its part beside `button`. */
  readonly name?: string;
  /** A second, smaller line. */
  readonly note?: string;
  /** It shows a hand, so keys that were pressed for something else must not reach it. */
  readonly deliberate?: boolean;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
}

export const button = (
  label: string,
  press: () => void,
  { primary = false, name = '', note, deliberate, disabled, pressed }: Button = {},
) =>
  html`<button
    type="button"
    class=${classMap({ button: true, primary, ...(name && { [name]: true }) })}
    part="button ${name}"
    ?data-primary=${primary}
    ?data-deliberate=${deliberate}
    ?disabled=${disabled}
    aria-pressed=${ifDefined(pressed)}
    @click=${press}
  >
    ${label} ${note ? html`<small>${note}</small>` : nothing}
  </button>`;
