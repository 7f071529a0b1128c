import { findNameProblem } from '../../../channels/uno-names.js';
import { UNO_LIMITS, type UnoBotLevel, type UnoSetup } from '../../../channels/uno.js';
import { freeLook, looksOf, rememberLooks, type Look } from '../../../kit/elements.js';
import type { Context } from '../common/context.js';
import type { UnoText } from '../strings.js';
import { MixDraft, type Company } from './mix-draft.js';

export interface Row {
  name: string;
  kind: UnoBotLevel | 'person';
  look: Look;
}

/** What the New game form holds. */
export class SetupDraft {
  readonly rows: Row[];
  readonly mix: MixDraft;
  /** The row whose colour and face are being picked. */
  picking?: Row;

  readonly #status: Context['status'];

  constructor({ state: { setup }, status, text }: Context) {
    // The model's name for the one person of its default set-up is English.
    const names = setup.players.map(({ name }) => (name === 'Player' ? text.player : name));
    const looks = looksOf(status, names);
    this.rows = setup.players.map(({ bot }, seat) => ({
      name: names[seat]!,
      kind: bot ?? 'person',
      look: looks[seat]!,
    }));
    this.mix = new MixDraft(setup);
    this.#status = status;
  }

  /** Whoever had that colour or that face gets this row's in exchange. */
  pick(row: Row, look: Look) {
    for (const other of this.rows.filter((each) => each !== row)) {
      const { color, face } = other.look;
      other.look = {
        color: color === look.color ? row.look.color : color,
        face: face === look.face ? row.look.face : face,
      };
    }
    row.look = look;
  }

  /** So that the table shows what the form did. */
  keepLooks() {
    const looks = this.rows.map(({ name, look }) => [name.trim(), look] as const);
    const shown = looksOf(
      this.#status,
      looks.map(([name]) => name),
    );
    if (JSON.stringify(shown) !== JSON.stringify(looks.map(([, look]) => look)))
      rememberLooks(this.#status, looks);
  }

  get company(): Company {
    return { players: this.rows.length, isComplete: true };
  }

  addRow(text: UnoText) {
    const names = this.rows.map(({ name }) => name);
    let place = names.length + 1;
    while (findNameProblem(`${text.player} ${place}`, names) === 'taken') place++;
    this.rows.push({
      name: `${text.player} ${place}`,
      kind: 'person',
      look: freeLook(this.rows.map(({ look }) => look)),
    });
  }

  /** What is wrong with a row's name, or nothing. */
  complaint(row: Row, text: UnoText) {
    const earlier = this.rows.slice(0, this.rows.indexOf(row)).map(({ name }) => name);
    const problem = findNameProblem(row.name.trim(), earlier);
    if (problem === 'too-long') return text.nameTooLong(UNO_LIMITS.nameLength);
    return problem ? { blank: text.nameEmpty, taken: text.nameTaken }[problem] : '';
  }

  /** Null while a field has a message beside it. */
  read(text: UnoText): UnoSetup | null {
    const mix = this.mix.read(this.company);
    if (!mix || this.rows.some((row) => this.complaint(row, text))) return null;
    const players = this.rows.map(({ name, kind }) => ({
      name: name.trim(),
      ...(kind !== 'person' && { bot: kind }),
    }));
    return { players, ...mix };
  }
}
