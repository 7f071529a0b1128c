import { findNameProblem } from '../../../channels/uno-names.js';
import { UNO_LIMITS, type UnoBotLevel, type UnoSetup } from '../../../channels/uno.js';
import type { UnoText } from '../strings.js';
import { MixDraft, type Company } from './mix-draft.js';

export interface Row {
  name: string;
  kind: UnoBotLevel | 'person';
}

/** What the New game form holds. */
export class SetupDraft {
  readonly rows: Row[];
  readonly mix: MixDraft;

  constructor(setup: UnoSetup, text: UnoText) {
    this.rows = setup.players.map(({ name, bot }) => ({
      // The model's name for the one person of its default set-up is English.
      name: name === 'Player' ? text.player : name,
      kind: bot ?? 'person',
    }));
    this.mix = new MixDraft(setup);
  }

  get company(): Company {
    return { players: this.rows.length, isComplete: true };
  }

  addRow(text: UnoText) {
    const names = this.rows.map(({ name }) => name);
    let place = names.length + 1;
    while (findNameProblem(`${text.player} ${place}`, names) === 'taken') place++;
    this.rows.push({ name: `${text.player} ${place}`, kind: 'person' });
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
