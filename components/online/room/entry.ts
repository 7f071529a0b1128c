// The screens before a room: the first one, the form, and the wait for the server.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button } from '../../../kit/elements/button.js';
import { isolate } from '../names.js';
import type { EntryForm } from './entry-form.js';
import { groupCode } from './links.js';
import { explain, titleOf } from './problems.js';
import type { RoomSession } from './session.js';
import type { RoomStrings } from './strings.js';

interface Entry {
  readonly text: RoomStrings;
  readonly session: RoomSession;
  /** Undefined while the page has not said which game, and where. */
  readonly game?: string;
  readonly options?: object;
  readonly form?: EntryForm;
  /** Opens the form: with a code to join a room, and with none to create one. */
  readonly ask: (code?: string) => void;
  readonly back: () => void;
}

/** Four phones, each with a player on it. */
const phones = html`<div class="phones" aria-hidden="true">
  ${[0, 1, 2, 3].map(
    (color) =>
      html`<svg class="color-${color}" viewBox="0 0 56 96">
        <rect class="case" x="1" y="1" width="54" height="94" rx="11" />
        <rect class="glass" x="5" y="5" width="46" height="86" rx="7" />
        <path d="M22 10h12" />
        <circle cx="28" cy="40" r="9" />
        <rect x="13" y="53" width="30" height="16" rx="8" />
      </svg>`,
  )}
</div>`;

function renderHome({ text, session, game, ask }: Entry) {
  const { lastSeats, problem } = session;
  const notice = game ? problem && explain(session, text) : text.notSetUp;
  const back = lastSeats.map(({ code, token, name }) => {
    const whose = lastSeats.length > 1 && name ? ` · ${isolate(name)}` : '';
    return button(text.returnTo(groupCode(code)) + whose, () =>
      session.returnTo({ code, watch: false, token }),
    );
  });
  return html`<slot name="title">
      ${phones}
      <h2 class="title">${titleOf(game) || text.playOnline}</h2>
    </slot>
    <p class="tagline">${text.tagline}</p>
    ${notice ? html`<p class="problem" part="notice" role="alert">${notice}</p>` : nothing}
    <div class="choices">
      ${button(text.playOnline, () => ask(), { primary: true, idle: !game })}
      ${button(text.joinWithCode, () => ask(''), { idle: !game })} ${back}
    </div>`;
}

function renderForm({ text, session, options, back }: Entry, form: EntryForm) {
  const { hasCode } = form;
  const idle = session.busy;
  const submit = () => {
    if (session.busy) return;
    const typed = hasCode ? form.read(text, 'code', 'name') : form.read(text, 'name');
    if (typed && hasCode) session.join(typed.code, typed.name);
    else if (typed) session.create(typed.name, options);
  };
  const watch = () => {
    const typed = form.read(text, 'code');
    if (typed) session.watch(typed.code);
  };
  const label = idle ? text.connecting : hasCode ? text.join : text.createRoom;
  return html`<div class="panel form" part="panel">
    <h2>${hasCode ? text.joinRoom : text.newRoom}</h2>
    ${form.render(text, submit)} ${button(label, submit, { primary: true, idle })}
    <div class="pair">
      ${button(text.back, back)} ${hasCode ? button(text.justWatch, watch, { idle }) : nothing}
    </div>
    ${hasCode ? html`<small>${text.justWatchHint}</small>` : nothing}
  </div>`;
}

const screen = (content: unknown) => html`<div class="screen entry" part="menu">${content}</div>`;

export const renderWait = ({ text, back }: Entry, code: string) =>
  screen(
    html`<div class="spinner"></div>
      <h2>${text.room(groupCode(code))}</h2>
      <p role="status">${text.connecting}</p>
      ${button(text.cancel, back)}`,
  );

export function renderEntry(entry: Entry) {
  const { form, session } = entry;
  if (session.returningTo) return renderWait(entry, session.returningTo);
  return screen(form ? keyed(form, renderForm(entry, form)) : renderHome(entry));
}
