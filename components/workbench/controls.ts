import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { defaultLook } from '../../channels/looks.js';
import type { Party } from '../../channels/seats.js';
import { colorOf } from '../../kit/elements/face.js';
import { inlineStyle } from '../../kit/elements/inline-style.js';
import { literal } from './as-test.js';
import { renderLeaf } from './json-tree.js';

export type Choice<T> = readonly [value: T, label: string];

export function select<T>(
  label: string,
  choices: readonly Choice<T>[],
  chosen: T,
  choose: (value: T) => void,
) {
  const change = ({ target }: Event) =>
    choose(choices[(target as HTMLSelectElement).selectedIndex]![0]);
  return html`<select aria-label=${label} @change=${change}>
    ${choices.map(
      ([value, text]) => html`<option .selected=${live(value === chosen)}>${text}</option>`,
    )}
  </select>`;
}

/** In the colour that the seat has at the table. */
export const seatChip = (seat: Party) =>
  seat == null
    ? html`<span class="chip" aria-hidden="true">–</span>`
    : html`<span class="chip" ${inlineStyle({ '--seat': colorOf(defaultLook(seat)) })}
        ><span class="unseen">Seat</span> ${seat}</span
      >`;

/** A move without its seat, which a chip beside it shows. */
export function describeMove(move: object) {
  const fields = Object.entries(move).filter(([key]) => key !== 'type' && key !== 'seat');
  return {
    type: (move as { type: string }).type,
    fields: fields.map(([key, value]) => `${key}: ${literal(value)}`).join(', '),
  };
}

export function renderMove(move: object) {
  const { type, fields } = describeMove(move);
  return html`<b>${type}</b> ${renderLeaf(fields)}`;
}
