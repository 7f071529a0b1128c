import type { ReactiveControllerHost } from 'lit';
import type { Identity } from '../../../channels/room.js';
import { tokenOf } from '../../../online/identity.js';

/** Whether the host site has signed the player in, so that the forms need no name. */
export class SignIn {
  readonly #host: ReactiveControllerHost & { readonly identity?: Identity | null };
  /** The function that, when it was last asked, had no token to give. */
  #declined?: Identity | null;
  #asked?: Identity | null;

  constructor(host: ReactiveControllerHost & { readonly identity?: Identity | null }) {
    this.#host = host;
  }

  /** A function is taken to have a token until it has answered. */
  get isSigned() {
    const { identity } = this.#host;
    if (typeof identity !== 'function') return !!identity?.trim();
    if (identity !== this.#asked) void this.#ask(identity);
    return identity !== this.#declined;
  }

  /** The player may have signed in or out since the last form. */
  recheck() {
    this.#asked = undefined;
  }

  /** Entering reports a function that throws. */
  check() {
    return tokenOf(this.#host.identity).then(Boolean, () => true);
  }

  async #ask(identity: Identity) {
    this.#asked = identity;
    this.#declined = (await this.check()) ? undefined : identity;
    this.#host.requestUpdate();
  }
}
