import { html, nothing } from 'lit';

export interface ButtonOptions {
  /** The screen's main action, drawn in the accent colour. */
  readonly primary?: boolean;
  /** Takes the focus when that has nowhere else to be. By default, the primary button does. */
  readonly focus?: boolean;
  /** Its class, and its part beside `button`. */
  readonly name?: string;
  /** A second, smaller line. */
  readonly note?: string;
  readonly disabled?: boolean;
  /** Cannot be pressed, and unlike a disabled button keeps the focus. */
  readonly idle?: boolean;
  readonly pressed?: boolean;
}

/** The kit's button with words. `themeStyles` draws it. */
export function button(
  label: unknown,
  press: (event: Event) => unknown,
  { primary, focus = primary, name = '', note, disabled, idle, pressed }: ButtonOptions = {},
) {
  return html`<button
    type="button"
    class="button ${primary ? 'primary' : ''} ${name}"
    part=${`button ${name}`.trim()}
    ?data-primary=${focus}
    ?disabled=${disabled}
    aria-disabled=${idle || nothing}
    aria-pressed=${pressed ?? nothing}
    @click=${(event: Event) => idle || press(event)}
  >
    ${label} ${note ? html`<small>${note}</small>` : nothing}
  </button>`;
}
