import { html, nothing, type ReactiveControllerHost } from 'lit';
import { button } from '../controls.js';
import { groupCode, makeLink } from './links.js';
import { qrCode } from './qr-code.js';
import type { Scene } from './scene.js';

/** The three ways to bring someone into a room: its code, a link and a QR code. */
export class Invite {
  readonly #host: ReactiveControllerHost & { renderRoot: ParentNode };
  readonly #announce: (news: string) => void;
  #copied?: string;

  constructor(
    host: ReactiveControllerHost & { renderRoot: ParentNode },
    announce: (news: string) => void,
  ) {
    this.#host = host;
    this.#announce = announce;
  }

  /** `page` is the address that the link leads to. */
  render({ state: { code, game, id }, text }: Scene, page: string) {
    const link = makeLink(page, game, { code, watch: false });
    const copy = async () => {
      if (!(await this.#copy(link))) return;
      this.#copied = link;
      this.#announce(text.copied);
    };
    // It rejects when the player closes the sheet.
    const share = () => navigator.share({ url: link }).catch(() => {});
    const bigScreen = makeLink(page, game, { code, watch: true });
    return html`<section class="panel invite" part="panel invite">
      ${qrCode(link, text.qrCode)}
      <div class="spoken">
        <h3>${text.roomCode}</h3>
        <p class="code" part="code" role="img" aria-label=${[...code].join(' ')}>
          ${groupCode(code)}
        </p>
        <small>${text.inviteHint}</small>
      </div>
      <div class="link">
        <input
          readonly
          dir="ltr"
          part="field"
          aria-label=${text.link}
          .value=${link}
          @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        />
        ${button(this.#copied === link ? text.copied : text.copyLink, copy, { focus: true })}
        ${'share' in navigator ? button(text.share, share) : nothing}
      </div>
      ${id === null ? nothing : html`<a href=${bigScreen} target="_blank">${text.bigScreen}</a>`}
    </section>`;
  }

  /** A page on plain `http:` has no clipboard object, and a frame may be refused it. */
  async #copy(link: string) {
    try {
      await navigator.clipboard.writeText(link);
      return true;
    } catch {
      const input = this.#host.renderRoot.querySelector<HTMLInputElement>('.link input');
      input?.focus();
      return input?.ownerDocument.execCommand('copy');
    }
  }
}
