import { html, nothing } from 'lit';

interface IconButton {
  /** Its class, and its part beside `icon-button`. */
  readonly name: string;
  readonly label: string;
  /** An outline on a grid of 24 by 24. */
  readonly path: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** Whether it takes the focus when the game is focused. */
  readonly primary?: boolean;
  readonly press: () => void;
}

export const iconButton = ({ name, label, path, pressed, disabled, primary, press }: IconButton) =>
  html`<button
    type="button"
    class="icon-button ${name}"
    part="icon-button ${name}"
    aria-label=${label}
    title=${label}
    aria-pressed=${pressed ?? nothing}
    ?disabled=${disabled}
    ?data-primary=${primary}
    @click=${press}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>
  </button>`;
