import type { ReactiveControllerHost } from 'lit';
import type { RoomState } from '../../../channels/room.js';
import type { RoomSession } from './session.js';

/** What the lobby needs of a game's `<GAME-rules>`. */
export interface RulesForm extends HTMLElement {
  options: object;
  seats: number;
  readonly: boolean;
  strings: unknown;
  readonly problem?: string;
  teamName?(team: number): string;
  reportValidity?(): boolean;
}

/** The game's own form for its options: the element `<GAME-rules>`, if the page has one. */
export class GameOptions {
  readonly #host: ReactiveControllerHost;
  #form?: RulesForm;
  #awaited?: string;
  /** The host's last edit, until the server has answered it, so that the form does not jump back. */
  #draft?: object;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Gives the form, in step with the room. `strings` are those of the game's view. */
  update(state: RoomState, session: RoomSession, strings: unknown) {
    const tag = `${state.game}-rules`;
    if (!customElements.get(tag)) return void this.#await(tag);
    if (this.#form?.localName !== tag) this.#form = this.#create(tag, session);
    const form = this.#form;
    const options = this.#draft ?? state.options;
    const readonly = state.id === null || state.id !== state.host;
    Object.assign(form, { seats: state.seats.length, readonly, strings });
    // Every state has a new `options`, and to set an equal one would undo what is being typed.
    if (JSON.stringify(options) !== JSON.stringify(form.options)) form.options = options;
    return form;
  }

  #await(tag: string) {
    if (this.#awaited === tag) return;
    this.#awaited = tag;
    void customElements.whenDefined(tag).then(() => this.#host.requestUpdate());
  }

  #create(tag: string, session: RoomSession) {
    const form = document.createElement(tag) as RulesForm;
    const send = async () => {
      const options = (this.#draft = form.options);
      await session.send({ type: 'set-options', options });
      if (this.#draft === options) this.#draft = undefined;
    };
    form.addEventListener('change', () => void send());
    return form;
  }
}
