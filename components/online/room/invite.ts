import { html, nothing, type ReactiveControllerHost } from 'lit';
import { button } from '../../../kit/elements/button.js';
import { iconButton } from '../../../kit/elements/icon-button.js';
import { groupCode, makeLink } from './links.js';
import { qrCode } from './qr-code.js';
import type { Scene } from './scene.js';

const SHARE = 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2';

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

  /** `page` is the address that the link leads to. Nobody else could open a file's, so it gives none. */
  render(scene: Scene, page: string) {
    const { state, text } = scene;
    const { code, game, id, locked } = state;
    const link = /^https?:/.test(page) && makeLink(page, game, { code, watch: false });
    const bigScreen = makeLink(page, game, { code, watch: true });
    return html`<section class="panel invite ${locked ? 'locked' : ''}" part="panel invite">
      ${link ? qrCode(link, text.qrCode) : nothing}
      <div class="spoken">
        <h3>${text.roomCode}</h3>
        <p class="code" part="code" role="img" aria-label=${[...code].join(' ')}>
          ${groupCode(code)}
        </p>
        <small>${locked ? text.roomLocked : link ? text.inviteHint : ''}</small>
      </div>
      ${link ? this.#renderLink(scene, link) : nothing}
      ${id === null || locked ? nothing : html`<a href=${bigScreen} target="_blank">${text.bigScreen}</a>`}
    </section>`;
  }

  #renderLink({ state, text }: Scene, link: string) {
    const copy = async () => {
      if (!(await this.#copy(link))) return;
      this.#copied = link;
      this.#announce(text.copied);
    };
    // It rejects when the player closes the sheet.
    const share = () => navigator.share({ url: link }).catch(() => {});
    return html`<div class="link">
      <input
        readonly
        dir="ltr"
        part="field"
        aria-label=${text.link}
        .value=${link}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
      />
      ${button(this.#copied === link ? text.copied : text.copyLink, copy, { focus: state.phase === 'lobby' })}
      ${'share' in navigator && state.id !== null ? iconButton({ name: 'share', label: text.share, path: SHARE, press: () => void share() }) : nothing}
    </div>`;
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
