import { html, nothing, type ReactiveControllerHost } from 'lit';
import { ROOM_LIMITS } from '../../../channels/room.js';
import { field } from '../controls.js';
import { nameComplaint } from '../names.js';
import { storedName } from '../player-store.js';
import { groupCode, parseCode } from './links.js';
import { explain } from './problems.js';
import type { RoomProblem, RoomSession } from './session.js';
import type { RoomStrings } from './strings.js';

type FieldName = 'code' | 'name';

const FIELD_OF: Partial<Record<RoomProblem, FieldName>> = {
  'no-such-room': 'code',
  'other-game': 'code',
  'bad-name': 'name',
  'name-taken': 'name',
};

/** The name, and for joining the code, that a player types to get into a room. */
export class EntryForm {
  readonly #host: ReactiveControllerHost & { renderRoot: ParentNode };
  readonly #session: RoomSession;
  readonly #values: { name: string; code?: string };
  readonly #first: FieldName;
  /** The fields that were wrong at the last press, and have not been edited since. */
  readonly #flagged = new Set<FieldName>();

  /** With a `code`, also an empty one, the form has a field for it. */
  constructor(
    host: ReactiveControllerHost & { renderRoot: ParentNode },
    session: RoomSession,
    code?: string,
  ) {
    this.#host = host;
    this.#session = session;
    session.signIn.recheck();
    this.#values = { name: storedName(), code: code && groupCode(code) };
    this.#first = code === '' ? 'code' : 'name';
  }

  get hasCode() {
    return this.#values.code !== undefined;
  }

  /** The clean values; or, if one of these fields is wrong, nothing, and it gets the focus. */
  read(text: RoomStrings, ...fields: FieldName[]) {
    const wrong = fields.filter((name) => this.#fields.includes(name) && this.#fault(name, text));
    this.#flagged.clear();
    for (const name of wrong) this.#flagged.add(name);
    this.#host.requestUpdate();
    if (wrong[0]) return this.#host.renderRoot.querySelector<HTMLElement>(`#${wrong[0]}`)?.focus();
    const name = this.#fields.includes('name') ? this.#values.name.trim() : undefined;
    return { name, code: parseCode(this.#values.code ?? '') ?? '' };
  }

  render(text: RoomStrings, submit: () => void) {
    const { problem } = this.#session;
    const fields = this.#fields;
    const renderField = (name: FieldName) =>
      field({
        name,
        label: name === 'code' ? text.roomCode : text.yourName,
        value: this.#values[name]!,
        complaint: this.#flagged.has(name)
          ? this.#fault(name, text)
          : problem && FIELD_OF[problem] === name
            ? explain(this.#session, text)
            : undefined,
        focus: name === this.#first,
        edit: (value) => {
          // A pasted link shrinks to its code.
          const pasted = name === 'code' && value.includes('=') && parseCode(value);
          this.#values[name] = pasted ? groupCode(pasted) : value;
          this.#flagged.delete(name);
          this.#session.clearProblem();
        },
        submit,
      });
    const isGeneral = problem && !fields.includes(FIELD_OF[problem]!);
    return html`${fields.map(renderField)}
    ${fields.includes('name') ? nothing : html`<p class="hint">${text.signedHint}</p>`}
    ${isGeneral ? html`<p class="problem" part="notice" role="alert">${explain(this.#session, text)}</p>` : nothing}`;
  }

  get #fields(): FieldName[] {
    const code = this.hasCode ? (['code'] as const) : [];
    return this.#session.signIn.isSigned ? [...code] : [...code, 'name'];
  }

  #fault(name: FieldName, text: RoomStrings) {
    if (name === 'name') return nameComplaint(this.#values.name, text);
    if (!parseCode(this.#values.code ?? '')) return text.codeInvalid(ROOM_LIMITS.codeLength);
  }
}
