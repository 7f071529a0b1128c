import type { ReactiveController, ReactiveElement } from 'lit';
import { parseLink, withoutInvitation, type Invitation } from './links.js';

/** The invitation to a game's room in the page's address, which a router may change at any time. */
export class AddressBar implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #invited: (invitation: Invitation) => void;
  #game?: string;
  /** The invitation that was last seen, as JSON. */
  #seen?: string;
  #mounted?: AbortController;

  constructor(host: ReactiveElement, invited: (invitation: Invitation) => void) {
    this.#host = host;
    this.#invited = invited;
    host.addController(this);
  }

  get invitation() {
    return this.#game ? parseLink(this.#window.location.href, this.#game) : undefined;
  }

  /** From now on, reports each new invitation to this game. */
  watch(game: string | undefined) {
    this.#game = game;
    this.#seen = JSON.stringify(this.invitation);
  }

  /** Takes a used invitation out, so that a reload does not follow it again. */
  dropInvitation() {
    if (!this.invitation) return;
    const { location, history } = this.#window;
    this.#seen = undefined;
    history.replaceState(history.state, '', withoutInvitation(location.href, this.#game!));
  }

  hostConnected() {
    const { signal } = (this.#mounted = new AbortController());
    const page = this.#window as Window & { navigation?: EventTarget };
    // Later, so that the router has finished.
    const check = () => queueMicrotask(() => signal.aborted || this.#check());
    page.addEventListener('popstate', check, { signal });
    // Only this tells of a `pushState`.
    page.navigation?.addEventListener('currententrychange', check, { signal });
  }

  hostDisconnected() {
    this.#mounted?.abort();
  }

  get #window() {
    return this.#host.ownerDocument.defaultView ?? window;
  }

  #check() {
    const { invitation } = this;
    const before = this.#seen;
    this.#seen = JSON.stringify(invitation);
    if (invitation && this.#seen !== before) this.#invited(invitation);
  }
}
