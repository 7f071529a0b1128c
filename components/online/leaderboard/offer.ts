import { html, nothing, type ReactiveControllerHost } from 'lit';
import { button, field } from '../controls.js';
import { isolate, nameComplaint } from '../names.js';
import { storedName } from '../player-store.js';
import type { LeaderboardStrings } from './strings.js';
import type { FinishedGame } from './unanswered.js';

/** Asks whether a finished game may be sent and, until it knows one, under what name. */
export class Offer {
  readonly game: FinishedGame;

  readonly #host: ReactiveControllerHost;
  #name = storedName();
  #isAsking: boolean;
  #complaint?: string;

  /** With a `complaint` about the last name, it asks for another. */
  constructor(host: ReactiveControllerHost, game: FinishedGame, complaint?: string) {
    this.#host = host;
    this.game = game;
    this.#complaint = complaint;
    this.#isAsking = !this.#name || !!complaint;
  }

  question(text: LeaderboardStrings) {
    return text.offer(this.game.score.toLocaleString(text.locale));
  }

  /** `answer` gets the name, or nothing if the player declines. */
  render(text: LeaderboardStrings, answer: (name?: string) => void) {
    const change = (write: () => void) => {
      write();
      this.#host.requestUpdate();
    };
    const submit = () => {
      const complaint = nameComplaint(this.#name, text);
      if (!complaint) return answer(this.#name.trim());
      change(() => ([this.#complaint, this.#isAsking] = [complaint, true]));
    };
    const edit = (name: string) =>
      change(() => ([this.#name, this.#complaint] = [name, undefined]));
    const asking = this.#isAsking;
    const label = asking ? text.send : text.sendAs(isolate(this.#name));
    return html`<section class="offer" part="offer">
      <p><b>${this.question(text)}</b> <small>${text.consent}</small></p>
      ${
        asking
          ? field({
              name: 'name',
              label: text.yourName,
              value: this.#name,
              complaint: this.#complaint,
              focus: true,
              edit,
              submit,
            })
          : nothing
      }
      <div class="answers">
        ${button(label, submit, { primary: true, focus: true })}
        ${asking ? nothing : button(text.changeName, () => change(() => (this.#isAsking = true)))}
        ${button(text.notNow, () => answer())}
      </div>
    </section>`;
  }
}
