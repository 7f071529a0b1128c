import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { isHost, type Scene } from './scene.js';
import type { RoomSession } from './session.js';

const TIMER_CHOICES = [0, 10, 15, 30, 60, 120];

export function renderTimerSetting({ state, text, session }: Scene) {
  const { turnSeconds } = state;
  const label = (seconds: number) => (seconds ? text.seconds(seconds) : text.noTimer);
  const choices = [...new Set([...TIMER_CHOICES, turnSeconds])].sort((a, b) => a - b);
  const choose = ({ target }: Event) =>
    session.send({ type: 'set-timer', seconds: Number((target as HTMLSelectElement).value) });
  return html`<section class="panel timer-setting" part="panel timer-setting">
    <div>
      <h3 id="timer">${text.turnTimer}</h3>
      <small>${text.timerHint}</small>
    </div>
    ${
      isHost(state)
        ? html`<select part="field" aria-labelledby="timer" @change=${choose}>
            ${choices.map(
              (seconds) =>
                html`<option value=${seconds} .selected=${live(seconds === turnSeconds)}>
                  ${label(seconds)}
                </option>`,
            )}
          </select>`
        : html`<b>${label(turnSeconds)}</b>`
    }
  </section>`;
}

/** What the lobby needs of a game's `<GAME-rules>`. */
interface RulesForm extends HTMLElement {
  options: object;
  seats: number;
  readonly: boolean;
  strings: unknown;
}

/** The game's own form for its options: the element `<GAME-rules>`, if the page defines one. */
export class GameOptions {
  #form?: RulesForm;
  /** The host's last edit, until the server has answered it, so that the form does not jump back. */
  #draft?: object;

  /** `strings` are those of the game's view. */
  render({ state, session }: Scene, strings: unknown) {
    const tag = `${state.game}-rules`;
    if (!customElements.get(tag)) return nothing;
    if (this.#form?.localName !== tag) this.#form = this.#create(tag, session);
    const options = this.#draft ?? state.options;
    Object.assign(this.#form, { seats: state.seats.length, readonly: !isHost(state), strings });
    // Every state has a new `options`, and to set an equal one would undo what is being typed.
    if (JSON.stringify(options) !== JSON.stringify(this.#form.options))
      this.#form.options = options;
    return html`<section class="panel" part="panel options">${this.#form}</section>`;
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
