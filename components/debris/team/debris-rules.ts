import { css, html } from 'lit';
import { live } from 'lit/directives/live.js';
import { DEBRIS_LIMITS } from '../../../channels/debris-shapes.js';
import type { DebrisOptions } from '../../../channels/debris.js';
import { RulesForm, themeStyles } from '../../../kit/elements.js';
import { debris, type DebrisStrings } from '../strings.js';
import { teamWords } from './words.js';

/** A run of ten levels takes about ten minutes. */
const LENGTHS = [3, 5, DEBRIS_LIMITS.levels.max];

const styles = css`
  :host {
    display: block;
  }

  form {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75em 1.5em;
    color: var(--_text);
  }

  fieldset {
    display: flex;
    flex: auto;
    gap: 6px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 0.35em;
    padding: 0;
    font-weight: 700;
  }

  label.button {
    position: relative;
    display: grid;
    flex: auto;
    place-items: center;
    padding-inline: 0.6em;
    cursor: pointer;
  }

  input {
    position: absolute;
    inset: -1px;
    width: auto;
    height: auto;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: inherit;
  }

  label.button:has(:checked) {
    background: var(--_text);
    color: var(--_surface);
  }

  @media (forced-colors: active) {
    :checked {
      border: 3px solid Highlight;
    }
  }
`;

/**
 * The form in which a room's host sets the difficulty and the length of a run.
 * @internal
 */
export class DebrisRulesElement extends RulesForm<DebrisOptions, DebrisStrings> {
  static override styles = [themeStyles, styles];

  readonly #words = teamWords(this);

  constructor() {
    super(debris as Required<DebrisStrings>);
  }

  protected override render() {
    const { text, options } = this;
    const words = this.#words(text.locale);
    const { difficulty = 'normal', endless, levels = DEBRIS_LIMITS.levels.max } = options ?? {};
    if (this.readonly) {
      const length = endless ? text.endless : `${words.levelCount}: ${levels}`;
      return html`<p lang=${text.locale}>${text.difficulty}: ${text[difficulty]} · ${length}</p>`;
    }
    const choice = (name: string, label: unknown, isOn: boolean, change: DebrisOptions) =>
      html`<label class="button">
        <input
          type="radio"
          name=${name}
          .checked=${live(isOn)}
          @change=${() => this.edited({ ...options, ...change })}
        />
        ${label}
      </label>`;
    const lengths = [...new Set([...LENGTHS, levels])].sort((one, other) => one - other);
    return html`<form lang=${text.locale}>
      <fieldset>
        <legend>${text.difficulty}</legend>
        ${DEBRIS_LIMITS.difficulties.map((each) => choice('difficulty', text[each], each === difficulty, { difficulty: each }))}
      </fieldset>
      <fieldset>
        <legend>${words.levelCount}</legend>
        ${lengths.map((each) => choice('length', each, !endless && each === levels, { levels: each, endless: false }))}
        ${choice('length', text.endless, !!endless, { endless: true })}
      </fieldset>
    </form>`;
  }
}
