import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { REACTIONS, type Reaction, type RoomReaction } from '../../../channels/room.js';
import { after, type Cancel } from '../../../channels/timers.js';
import { icon } from '../controls.js';
import type { Scene } from './scene.js';
import type { RoomStrings } from './strings.js';

const SHOW_MS = 3500;
const MAX_SHOWN = 3;

const FACE = 'M12 3a9 9 0 100 18 9 9 0 000-18z';
const SMILE = `${FACE}M9 9.5v1m6-1v1M8.5 14.5a4.5 4.5 0 007 0`;
const PICTURES: Record<Reaction, string> = {
  'thumbs-up': 'M7 11l4-8c2 0 3 1 3 3l-.5 3H19a2 2 0 012 2l-1.5 7a2.5 2.5 0 01-2.5 2H7zM7 11H3v9h4',
  laugh: `${FACE}M7.5 10l1.5-1.5 1.5 1.5m3 0L15 8.5l1.5 1.5M8 13.5h8a4 4 0 01-8 0z`,
  wow: `${FACE}M9 8.5v1m6-1v1M12 13a2 2 0 100 4.5 2 2 0 000-4.5z`,
  oops: `${FACE}M9 9.5v1m6-1v1M8 16l2-1.5 2 1.5 2-1.5 2 1.5`,
  'well-played': 'M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
  hurry: 'M12 6a7.5 7.5 0 100 15 7.5 7.5 0 000-15zM12 10v4l2.5 1.5M9.5 3h5',
};

/** The picker of the fixed reactions, and the bubbles in which everyone's appear. */
export class Reactions implements ReactiveController {
  readonly #host: ReactiveElement;
  /** By sender, so that one player cannot crowd the others out. */
  readonly #shown = new Map<number, { reaction: RoomReaction; cancel: Cancel }>();
  #isOpen = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected() {
    for (const id of this.#shown.keys()) this.#hide(id);
  }

  show(reaction: RoomReaction) {
    const { id } = reaction;
    this.#hide(id);
    const [oldest] = this.#shown.keys();
    if (this.#shown.size >= MAX_SHOWN) this.#hide(oldest!);
    this.#shown.set(id, { reaction, cancel: after(this.#host, SHOW_MS, () => this.#hide(id)) });
  }

  /** Gives whether it was open. */
  closePicker() {
    if (!this.#isOpen) return false;
    this.#host.renderRoot.querySelector<HTMLElement>('.react')?.focus();
    this.#setOpen(false);
    return true;
  }

  renderPicker({ text, session }: Scene) {
    const choose = (reaction: Reaction) => {
      void session.send({ type: 'react', reaction });
      this.closePicker();
    };
    const leave = ({ currentTarget, relatedTarget }: FocusEvent) => {
      if (relatedTarget && !(currentTarget as Node).contains(relatedTarget as Node)) {
        this.#setOpen(false);
      }
    };
    return html`<div @focusout=${leave}>
      <button
        type="button"
        class="icon-button quiet react"
        part="icon-button"
        aria-label=${text.react}
        title=${text.react}
        aria-expanded=${this.#isOpen}
        @click=${() => this.#setOpen(!this.#isOpen)}
      >
        ${icon(SMILE)}
      </button>
      <div class="picker" part="reactions" ?hidden=${!this.#isOpen}>
        ${REACTIONS.map(
          (reaction) =>
            html`<button
              type="button"
              class="button quiet"
              part="button"
              @click=${() => choose(reaction)}
            >
              ${icon(PICTURES[reaction])} ${text.reactions[reaction]}
            </button>`,
        )}
      </div>
    </div>`;
  }

  /** The live region says the same, so screen readers skip them. */
  renderBubbles(text: RoomStrings) {
    if (!this.#shown.size) return nothing;
    return html`<div class="bubbles" aria-hidden="true">
      ${repeat(
        this.#shown.values(),
        (shown) => shown,
        ({ reaction: { name, reaction } }) =>
          html`<p part="reaction">
            ${icon(PICTURES[reaction])} <bdi>${name}</bdi> <b>${text.reactions[reaction]}</b>
          </p>`,
      )}
    </div>`;
  }

  #setOpen(isOpen: boolean) {
    this.#isOpen = isOpen;
    this.#host.requestUpdate();
  }

  #hide(id: number) {
    this.#shown.get(id)?.cancel();
    this.#shown.delete(id);
    this.#host.requestUpdate();
  }
}
