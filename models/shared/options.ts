import { GameError, quote } from './game-error.js';
import { fields, Mismatch, type Parsed, type Parsers } from './parsers.js';

/** Every message starts with the option's name in quotes, so an element can name its attribute. */
export const badOption = (name: string, complaint: string) =>
  new GameError('bad-option', `"${name}" ${complaint}.`);

/** Checks options at the door. Each parser gives its option's default. */
export function parseOptions<Table extends Parsers>(table: Table, options: unknown): Parsed<Table> {
  let parsed;
  try {
    parsed = fields(table)(options ?? {});
  } catch (error) {
    if (!(error instanceof Mismatch)) throw error;
    throw badOption(
      `${error.path[0] ?? 'options'}`,
      `takes ${error.message}, not ${quote(error.value)}`,
    );
  }
  const stranger = Object.keys(options ?? {}).find((name) => !Object.hasOwn(table, name));
  if (stranger === undefined) return parsed;
  throw badOption(stranger, `is no option; there are ${Object.keys(table).join(', ')}`);
}
