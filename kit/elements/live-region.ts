import { html, type ReactiveController, type ReactiveElement } from 'lit';

/** An element's voice for screen readers. */
export class LiveRegion implements ReactiveController {
  readonly #host: ReactiveElement;
  #news?: string[];

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Says something, in place of what was said before this update. */
  announce(...news: string[]) {
    (this.#news ??= []).push(...news);
    this.#host.requestUpdate();
  }

  /** Belongs in every render: a region that comes with its words is not read out. */
  render() {
    return html`<div class="news unseen-text" aria-live="polite"></div>`;
  }

  hostUpdated() {
    if (!this.#news) return;
    // A new element each time, so that the same words are read out again.
    const paragraph = this.#host.ownerDocument.createElement('p');
    paragraph.textContent = this.#news.join(' ');
    this.#host.renderRoot.querySelector('.news')?.replaceChildren(paragraph);
    this.#news = undefined;
  }
}
