import { html, nothing } from 'lit';
import { button } from '../../../kit/elements/button.js';
import { field } from '../controls.js';
import { isolate, nameComplaint } from '../names.js';
import { storedName } from '../player-store.js';
import type { SignedPlayer } from './signed-player.js';
import type { LeaderboardStrings } from './strings.js';
import type { FinishedGame } from './unanswered.js';

export interface OfferHost {
  readonly text: LeaderboardStrings;
  readonly signed?: SignedPlayer;
  changed(): void;
  /** With the name, or with nothing if the player declines. */
  answer(game: FinishedGame, name?: string): void;
}

export interface RefusedName {
  readonly name: string;
  /** Whether the player is at the end screen's form. */
  readonly isUnfolded: boolean;
}

/** Asks whether a finished game may be sent and, until it knows one, under what name. */
export class Offer {
  readonly game: FinishedGame;

  readonly #host: OfferHost;
  #name: string;
  #isAsking: boolean;
  /** The short form shows its field only once it has been pressed. */
  #isUnfolded: boolean;
  #complaint?: string;

  /** After the server has `refused` a name, it asks for another. */
  constructor(host: OfferHost, game: FinishedGame, refused?: RefusedName) {
    this.#host = host;
    this.game = game;
    this.#name = refused?.name ?? storedName();
    this.#complaint = refused && host.text.nameRefused;
    this.#isAsking = !this.#name || !!refused;
    this.#isUnfolded = !!refused?.isUnfolded;
  }

  get question() {
    const { text } = this.#host;
    return text.offer(this.game.score.toLocaleString(text.locale));
  }

  /** On the board. */
  render() {
    const { text, signed } = this.#host;
    const name = this.#knownName;
    const rename = () => this.#change(() => (this.#isAsking = true));
    return html`<section class="offer" part="offer">
      <p><b>${this.question}</b> <small>${text.consent}</small></p>
      ${name ? nothing : this.#renderField()}
      <div class="answers">
        ${button(name ? text.sendAs(isolate(name)) : text.send, this.#submit, {
          primary: true,
        })}
        ${name && !signed ? button(text.changeName, rename) : nothing}
        ${button(text.notNow, () => this.#host.answer(this.game))}
      </div>
    </section>`;
  }

  /** On the game's own end screen. */
  renderShort() {
    const { text } = this.#host;
    const name = this.#knownName;
    const score = this.game.score.toLocaleString(text.locale);
    const unfold = () => this.#change(() => (this.#isUnfolded = true));
    const label = name ? text.addAs(score, isolate(name)) : text.add(score);
    const controls =
      name || !this.#isUnfolded
        ? button(label, name ? this.#submit : unfold)
        : html`<div class="naming">${this.#renderField()} ${button(text.send, this.#submit)}</div>`;
    return html`${controls} <small>${this.#complaint ?? text.consent}</small>`;
  }

  get #knownName() {
    return this.#host.signed?.name ?? (this.#isAsking ? undefined : this.#name);
  }

  #renderField() {
    return field({
      name: 'name',
      label: this.#host.text.yourName,
      value: this.#name,
      complaint: this.#complaint,
      focus: true,
      edit: (name) => this.#change(() => ([this.#name, this.#complaint] = [name, undefined])),
      submit: this.#submit,
    });
  }

  readonly #submit = () => {
    const { text, signed } = this.#host;
    const complaint = signed ? undefined : nameComplaint(this.#name, text);
    if (!complaint) return this.#host.answer(this.game, signed?.name ?? this.#name.trim());
    this.#change(() => ([this.#complaint, this.#isAsking] = [complaint, true]));
  };

  #change(write: () => void) {
    write();
    this.#host.changed();
  }
}
