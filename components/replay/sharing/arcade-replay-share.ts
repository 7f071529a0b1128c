import { css, html, nothing, type PropertyValues } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import type { GameName } from '../../../channels/protocol.js';
import type { Replay } from '../../../channels/replay.js';
import { button } from '../../../kit/elements/button.js';
import { dialog, dialogStyles } from '../../../kit/elements/dialog.js';
import { claimKey, shieldFields } from '../../../kit/elements/keys.js';
import { PortableElement } from '../../../kit/elements/portable-element.js';
import { themeStyles } from '../../../kit/elements/theme.styles.js';
import { replay as english, type ReplayStrings } from '../strings.js';
import { replayToLink } from './link.js';
import { sharedPage } from './page-link.js';
import { keepSharer, recallSharer, SHARER_LENGTH, withSharer } from './sharer.js';

/** Some chat apps take no longer message. */
const SAFE_LINK_LENGTH = 2000;
/** A browser reads a download's address some time after the click. */
const DOWNLOAD_MS = 60_000;

/**
 * The dialog behind Share. The kit opens it by itself.
 * @internal
 */
export class ArcadeReplayShare extends PortableElement {
  static override styles = [
    themeStyles,
    dialogStyles,
    css`
      .stage {
        background: none;
      }

      .dialog {
        width: 420px;
      }

      input {
        min-height: 44px;
        padding: 0 12px;
        border: 1px solid var(--_muted);
        border-radius: calc(var(--_radius) * 0.66);
        background: none;
        color: inherit;
        font: inherit;
        text-overflow: ellipsis;
        -webkit-user-select: text;
        user-select: text;
      }

      [readonly],
      ::placeholder {
        color: var(--_muted);
      }

      .note {
        color: var(--_muted);
        font-size: 14px;
      }

      @container (height < 360px) or (width < 400px) {
        .backdrop {
          padding: 6px;
        }

        .dialog {
          gap: 8px;
          padding: 12px;
        }

        .button {
          padding-inline: 10px;
          font-size: 14px;
        }
      }
    `,
  ];

  @property({ attribute: false }) replay!: Replay<GameName>;
  @property({ attribute: false }) text: Required<ReplayStrings> = english;

  /** Undefined while it is being made, and null if there can be none. */
  @state() private link?: string | null;
  @state() private done?: 'copied' | 'copyByHand' | 'saved';
  @state() private name = recallSharer();
  @query('[readonly]') private field?: HTMLInputElement;

  override focus(options?: FocusOptions) {
    this.performUpdate();
    this.renderRoot
      .querySelector<HTMLElement>('.primary, .stage:not(:has(.primary))')!
      .focus(options);
  }

  protected override createRenderRoot() {
    const root = super.createRenderRoot();
    shieldFields(root);
    return root;
  }

  protected override willUpdate(changed: PropertyValues) {
    if (changed.has('replay')) void this.#makeLink();
  }

  protected override render() {
    return html`<div
      class="stage"
      lang=${this.text.locale}
      translate="no"
      tabindex="-1"
      @keydown=${this.#keyDown}
    >
      ${this.link === undefined ? nothing : this.#renderDialog(this.link && withSharer(this.link, this.name))}
    </div>`;
  }

  #renderDialog(link: string | null) {
    const { text, done } = this;
    const hint = !link ? 'fileOnly' : link.length > SAFE_LINK_LENGTH ? 'longLink' : 'shareHint';
    const field = html`<input
      readonly
      aria-label=${text.link}
      .value=${link ?? ''}
      @focus=${() => this.field!.select()}
    />`;
    const name = html`<input
      aria-label=${text.yourName}
      placeholder=${text.yourName}
      autocomplete="nickname"
      dir="auto"
      maxlength=${SHARER_LENGTH}
      .value=${this.name}
      @input=${this.#rename}
    />`;
    const { navigator } = this.ownerDocument.defaultView!;
    // It rejects when the player thinks better of it, and then there is nothing to say.
    const send = () => void navigator.share({ url: link! }).catch(() => {});
    return dialog({
      title: text.shareTitle,
      content: html`${link ? [name, field] : nothing}
        <p class="note" role="status">${text[done ?? hint]}</p>`,
      actions: [
        link ? button(text.copyLink, () => void this.#copy(link), { primary: true }) : nothing,
        link && navigator.canShare?.({ url: link }) ? button(text.send, send) : nothing,
        button(text.saveFile, () => this.#save(), { primary: !link }),
        button(text.close, () => this.#close()),
      ],
    });
  }

  async #makeLink() {
    const page = sharedPage(this.ownerDocument);
    this.link = await (page && replayToLink(this.replay, page).catch(() => null));
    if (this.shadowRoot!.activeElement) this.focus({ preventScroll: true });
  }

  #rename({ target }: Event) {
    this.name = (target as HTMLInputElement).value;
    this.done = undefined;
    keepSharer(this.name);
  }

  async #copy(link: string) {
    try {
      await this.ownerDocument.defaultView!.navigator.clipboard.writeText(link);
      this.done = 'copied';
    } catch {
      // There is no clipboard on a plain http page, or in a frame that is not allowed one.
      this.done = 'copyByHand';
      this.field!.focus();
    }
  }

  #save() {
    const file = new Blob([JSON.stringify(this.replay)], { type: 'application/json' });
    const href = URL.createObjectURL(file);
    const download = `${this.replay.game}-replay.json`;
    Object.assign(this.ownerDocument.createElement('a'), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    this.done = 'saved';
  }

  #keyDown(event: KeyboardEvent) {
    if (event.key !== 'Escape') return;
    claimKey(event);
    this.#close();
  }

  #close() {
    this.dispatchEvent(new Event('close'));
  }
}

export const createShareDialog = (
  page: Document,
  replay: Replay<GameName>,
  text: Required<ReplayStrings>,
) => Object.assign(page.createElement('arcade-replay-share'), { replay, text });
