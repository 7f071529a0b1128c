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
  readonly disabled?: boolean;
  readonly pressed?: boolean;
}

export const button = (
  label: string,
  press: () => void,
  { primary = false, name = '', note, disabled, pressed }: Button = {},
) =>
  html`<button
    type="button"
    class=${classMap({ button: true, primary, ...(name && { [name]: true }) })}
    part="button ${name}"
    ?data-primary=${primary}
    ?disabled=${disabled}
    aria-pressed=${ifDefined(pressed)}
    @click=${press}
  >
    ${label} ${note ? html`<small>${note}</small>` : nothing}
  </button>`;
