import { html, type ReactiveElement } from 'lit';
import { button } from './button.js';
import type { CommonStrings } from './strings.js';

/** The line that a player shares after a daily game, and the button that copies it. */
export class DailyLine {
  readonly #host: ReactiveElement;
  #copied?: string;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  render(line: string, text: Required<CommonStrings>, announce: (news: string) => void) {
    const copy = () => this.#copy(line) && announce(text.lineCopied);
    const label = line === this.#copied ? text.lineCopied : text.copyLine;
    return html`<div class="daily-line" part="daily-line">
      <p>${line}</p>
      ${button(label, copy, { name: 'copy' })}
    </div>`;
  }

  /**
   * Through the `copy` event, since `navigator.clipboard` is missing over plain http and refused
   * in another site's iframe. If the browser says no, the line is left selected.
   */
  #copy(line: string) {
    const { ownerDocument: page, renderRoot } = this.#host;
    page.getSelection()?.selectAllChildren(renderRoot.querySelector('.daily-line p')!);
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData('text/plain', line);
      event.preventDefault();
      event.stopPropagation();
    };
    page.addEventListener('copy', fill, true);
    const copied = page.execCommand('copy');
    page.removeEventListener('copy', fill, true);
    if (!copied) return false;
    page.getSelection()?.removeAllRanges();
    this.#copied = line;
    this.#host.requestUpdate();
    return true;
  }
}
