import { html, nothing } from 'lit';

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
  press: (event: MouseEvent) => void,
  { primary, name = '', note, disabled, pressed }: Button = {},
) =>
  html`<button
    type="button"
    class="button ${name} ${primary ? 'primary' : ''}"
    part="button ${name}"
    ?data-primary=${primary}
    ?disabled=${disabled}
    aria-pressed=${pressed ?? nothing}
    @click=${press}
  >
    ${label} ${note ? html`<small>${note}</small>` : nothing}
  </button>`;
