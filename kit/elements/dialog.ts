import { css, html } from 'lit';

interface Dialog {
  readonly title: string;
  readonly content?: unknown;
  /** Buttons. The first `data-primary` takes the focus, once all behind the dialog is `inert`. */
  readonly actions?: unknown;
  /** A class for the game's own styles. */
  readonly name?: string;
}

/** A dialog inside the element. It is not modal: the host page stays usable. */
export const dialog = ({ title, content, actions, name = '' }: Dialog) =>
  html`<div class="backdrop ${name}" part="backdrop">
    <div class="dialog" part="dialog" role="dialog" aria-label=${title}>
      <h2>${title}</h2>
      ${content}
      <div class="actions">${actions}</div>
    </div>
  </div>`;

export const dialogStyles = css`
  .backdrop {
    position: absolute;
    inset: 0;
    z-index: 5;
    display: flex;
    padding: 12px;
    background: #0009;
  }

  .dialog {
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-width: min(100%, 260px);
    max-width: min(100%, 520px);
    max-height: 100%;
    margin: auto;
    padding: 20px;
    overflow: auto;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
    color: var(--_text);
    box-shadow: 0 16px 48px #0007;
    text-align: center;
    animation: dialog-in 0.16s ease-out;
  }

  .dialog h2 {
    font-size: 22px;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
  }

  @keyframes dialog-in {
    from {
      scale: 0.95;
    }
  }
`;
