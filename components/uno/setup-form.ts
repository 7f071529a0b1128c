import { html, nothing } from 'lit';
import { UNO_LIMITS, type UnoBotLevel, type UnoRules, type UnoSetup } from '../../channels/uno.js';
import { iconButton } from '../shared/icon-button.js';
import { button } from './button.js';
import { RULE_SETS } from './rules-page.js';
import type { Table } from './scene.js';
import type { UnoStrings } from './strings.js';

const { minPlayers, maxPlayers, nameLength, swapCards } = UNO_LIMITS;
const KINDS = ['person', 'easy', 'normal', 'hard'] as const;

interface Row {
  name: string;
  kind: UnoBotLevel | 'person';
}

/** The New game form. It is no `<form>`, so that nothing in it can submit. */
export class SetupForm {
  readonly #table: Table;
  readonly #rows: Row[];
  #rules: UnoRules;
  #swapCards: number;
  #target: string;

  constructor(setup: UnoSetup, text: UnoStrings, table: Table) {
    this.#table = table;
    this.#rows = setup.players.map(({ name, bot }) => ({
      // The model's name for the one person of its default set-up is English.
      name: name === 'Player' ? text.player : name,
      kind: bot ?? 'person',
    }));
    this.#rules = setup.rules;
    this.#swapCards = setup.swapCards;
    this.#target = `${setup.target}`;
  }

  /** Null while a field has a message beside it. */
  read(text: UnoStrings): UnoSetup | null {
    if (!this.#hasTarget || this.#rows.some((row) => this.#complaint(row, text))) return null;
    return {
      players: this.#rows.map(({ name, kind }) => ({
        name: name.trim(),
        ...(kind !== 'person' && { bot: kind }),
      })),
      rules: this.#rules,
      swapCards: this.#swapCards,
      target: Number(this.#target),
    };
  }

  render(text: UnoStrings) {
    const add = () => {
      this.#addRow(text);
      this.#table.focusOn(`.entrant:nth-of-type(${this.#rows.length}) input`);
    };
    return html`<div class="form">
      <fieldset>
        <legend>${text.players}</legend>
        ${this.#rows.map((row, index) => this.#renderRow(row, index + 1, text))}
        ${button(text.addPlayer, add, { disabled: this.#rows.length >= maxPlayers })}
      </fieldset>
      <fieldset>
        <legend>${text.rules}</legend>
        ${RULE_SETS.map(
          (rules) =>
            html`<label class="rule-set">
              <input
                type="radio"
                name="rules"
                value=${rules}
                .checked=${rules === this.#rules}
                @change=${this.#edit(() => (this.#rules = rules))}
              />
              <span><b>${text[rules]}</b> <small>${text[`${rules}-summary`]}</small></span>
            </label>`,
        )}
        <div class="numbers">
          <label for="swap">${text.swapCards}</label>
          <select id="swap" @change=${this.#edit((value) => (this.#swapCards = Number(value)))}>
            ${Array.from(
              { length: swapCards + 1 },
              (_, count) => html`<option .selected=${count === this.#swapCards}>${count}</option>`,
            )}
          </select>
          <label for="target">${text.target}</label>
          <input
            id="target"
            inputmode="numeric"
            autocomplete="off"
            aria-describedby="target-note"
            aria-invalid=${!this.#hasTarget}
            .value=${this.#target}
            @input=${this.#edit((value) => (this.#target = value))}
          />
        </div>
        <small id="target-note" class=${this.#hasTarget ? '' : 'complaint'} aria-live="polite">
          ${this.#hasTarget ? text.targetHint : text.targetInvalid}
        </small>
      </fieldset>
    </div>`;
  }

  #renderRow(row: Row, place: number, text: UnoStrings) {
    const complaint = this.#complaint(row, text);
    const remove = () => {
      this.#rows.splice(place - 1, 1);
      this.#table.focusOn('fieldset > .button');
    };
    return html`<div class="entrant">
      <input
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        aria-label=${text.nameOf(place)}
        aria-invalid=${!!complaint}
        aria-describedby="complaint-${place}"
        .value=${row.name}
        @input=${this.#edit((value) => (row.name = value))}
      />
      <select
        aria-label=${text.kindOf(place)}
        @change=${this.#edit((value) => (row.kind = value as Row['kind']))}
      >
        ${KINDS.map(
          (kind) =>
            html`<option value=${kind} .selected=${kind === row.kind}>${text[kind]}</option>`,
        )}
      </select>
      ${
        this.#rows.length > minPlayers
          ? iconButton({
              name: 'remove',
              label: text.removePlayer(place),
              path: 'M7 7l10 10M17 7L7 17',
              press: remove,
            })
          : nothing
      }
      <small id="complaint-${place}" class="complaint" aria-live="polite">${complaint}</small>
    </div>`;
  }

  #edit(write: (value: string) => void) {
    return (event: Event) => {
      write((event.target as HTMLInputElement).value);
      this.#table.update();
    };
  }

  #addRow(text: UnoStrings) {
    let place = this.#rows.length + 1;
    const name = () => `${text.player} ${place}`;
    while (this.#rows.some((row) => row.name.trim() === name())) place++;
    this.#rows.push({ name: name(), kind: 'person' });
  }

  #complaint(row: Row, text: UnoStrings) {
    const name = row.name.trim();
    if (!name) return text.nameEmpty;
    if ([...name].length > nameLength) return text.nameTooLong(nameLength);
    const first = this.#rows.find((other) => other.name.trim().normalize() === name.normalize());
    return first === row ? '' : text.nameTaken;
  }

  get #hasTarget() {
    return /^\s*\d{1,15}\s*$/.test(this.#target);
  }
}
