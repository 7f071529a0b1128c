import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';

interface Select<Value> {
  readonly id?: string;
  /** For a list that has no `<label>`. */
  readonly label?: string;
  readonly values: readonly Value[];
  readonly value: Value;
  readonly nameOf?: (value: Value) => string;
  readonly choose: (value: Value) => void;
}

export const select = <Value>({
  id,
  label,
  values,
  value,
  nameOf = String,
  choose,
}: Select<Value>) =>
  html`<select
    id=${id ?? nothing}
    aria-label=${label ?? nothing}
    aria-describedby=${id ? `${id}-note` : nothing}
    @change=${({ target }: Event) => choose(values[(target as HTMLSelectElement).selectedIndex]!)}
  >
    ${values.map(
      (each) =>
        html`<option value=${each} .selected=${live(each === value)}>${nameOf(each)}</option>`,
    )}
  </select>`;

/** A control with its label, and a line that explains it or says what is wrong. */
export const field = (id: string, label: string, control: unknown, note: string, isAlert = false) =>
  html`<div class="field">
    <label for=${id}>${label}</label>${control}
    <small id="${id}-note" class=${isAlert ? 'complaint' : ''} aria-live="polite">${note}</small>
  </div>`;

export const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, step) => from + step);
