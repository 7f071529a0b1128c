import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { UNO_LIMITS } from '../../../channels/uno.js';
import { button, face, iconButton, lookPicker } from '../../../kit/elements.js';
import type { FocusRequest } from '../common/focus-request.js';
import { teamBadge } from '../common/player-name.js';
import type { UnoText } from '../strings.js';
import { select } from './fields.js';
import { renderCustomise, renderMixes, renderNumbers } from './mix-form.js';
import type { Row, SetupDraft } from './setup-draft.js';

const KINDS = ['person', 'easy', 'normal', 'hard'] as const;

export interface FormHost {
  readonly changed: () => void;
  readonly focus: FocusRequest;
}

function renderRow(text: UnoText, draft: SetupDraft, row: Row, { changed, focus }: FormHost) {
  const seat = draft.rows.indexOf(row);
  const place = seat + 1;
  const complaint = draft.complaint(row, text);
  const edit = (changes: Partial<Row>) => {
    Object.assign(row, changes);
    changed();
  };
  const remove = () => {
    draft.rows.splice(seat, 1);
    focus.to('fieldset > .button');
  };
  const isPicking = draft.picking === row;
  const togglePicker = () => {
    draft.picking = isPicking ? undefined : row;
    changed();
  };
  const choose = (look: Row['look']) => {
    draft.pick(row, look);
    changed();
  };
  return html`<div class="entrant">
    ${teamBadge(text, draft.mix.house(draft.company).teams ? seat % 2 : null)}
    <button
      type="button"
      class="icon-button look"
      part="icon-button"
      aria-label=${text.lookOf(place)}
      aria-expanded=${isPicking}
      @click=${togglePicker}
    >
      ${face(row.look)}
    </button>
    <input
      dir="auto"
      autocomplete="off"
      spellcheck="false"
      aria-label=${text.nameOf(place)}
      aria-invalid=${!!complaint}
      aria-describedby="complaint-${place}"
      .value=${live(row.name)}
      @input=${({ target }: Event) => edit({ name: (target as HTMLInputElement).value })}
    />
    ${select({
      label: text.kindOf(place),
      values: KINDS,
      value: row.kind,
      nameOf: (kind) => text[kind],
      choose: (kind) => edit({ kind }),
    })}
    ${
      draft.rows.length > UNO_LIMITS.minPlayers
        ? iconButton({
            name: 'remove',
            label: text.removePlayer(place),
            path: 'M7 7l10 10M17 7L7 17',
            press: remove,
          })
        : nothing
    }
    <small id="complaint-${place}" class="complaint" aria-live="polite">${complaint}</small>
    ${isPicking ? lookPicker({ look: row.look, words: text.looks, choose }) : nothing}
  </div>`;
}

/** New game. It is no `<form>`, so that nothing in it can submit a form of the page's. */
export function renderSetupForm(text: UnoText, draft: SetupDraft, host: FormHost) {
  const { rows, company } = draft;
  const mixForm = { text, draft: draft.mix, company, changed: host.changed };
  const add = () => {
    draft.addRow(text);
    host.focus.to(`.entrant:nth-of-type(${rows.length}) input`);
  };
  const isFull = rows.length >= UNO_LIMITS.maxPlayers;
  return html`<div class="form">
    <div class="column">
      <fieldset>
        <legend>${text.players}</legend>
        ${repeat(
          rows,
          (row) => row,
          (row) => renderRow(text, draft, row, host),
        )}
        ${button(text.addPlayer, add, { disabled: isFull })}
      </fieldset>
      ${renderNumbers(mixForm)}
    </div>
    ${renderMixes(mixForm)} ${renderCustomise(mixForm)}
  </div>`;
}
