import { html, type ReactiveElement } from 'lit';
import type { Status } from '../../channels/protocol.js';
import { button } from './button.js';
import type { CommonStrings } from './strings.js';

type Text = Required<CommonStrings>;

/** A daily game's name and the player's streak, in words. Null for any other game. */
export function describeDay(status: Status | null, text: Text) {
  if (!status?.daily) return null;
  const { day, streak } = status.daily;
  const date = new Date(day).toLocaleDateString(text.locale, {
    dateStyle: 'medium',
    timeZone: 'UTC',
  });
  return {
    title: text.dailyTitle(date),
    streak: streak > 1 ? text.dailyStreak(streak.toLocaleString(text.locale)) : '',
  };
}

/** The line that a player shares after a daily game, and the button that copies it. */
export class DailyLine {
  readonly #host: ReactiveElement;
  readonly #onCopied: () => void;
  #copied?: string;

  constructor(host: ReactiveElement, onCopied: () => void) {
    this.#host = host;
    this.#onCopied = onCopied;
  }

  render(line: string, text: Text) {
    const label = line === this.#copied ? text.lineCopied : text.copyLine;
    return html`<div class="daily-line" part="daily-line">
      <p>${line}</p>
      ${button(label, () => this.#copy(line), { name: 'copy' })}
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
    if (!copied) return;
    page.getSelection()?.removeAllRanges();
    this.#copied = line;
    this.#host.requestUpdate();
    this.#onCopied();
  }
}
