import * as v from 'valibot';
import { GameError, quote } from './game-error.js';

/** One option: its schema, which gives the default, and in words what it takes. */
export interface Option<T> {
  readonly schema: v.GenericSchema<unknown, T>;
  readonly takes: string;
}

type OptionTable = Record<string, Option<unknown>>;

export type OptionValues<Table extends OptionTable> = {
  [Name in keyof Table]: v.InferOutput<Table[Name]['schema']>;
};

/** Every message starts with the option's name in quotes, so an element can name its attribute. */
export const badOption = (name: string, complaint: string) =>
  new GameError('bad-option', `"${name}" ${complaint}.`);

/** Checks options at the door. `null` and `undefined` both mean the default. */
export function parseOptions<Table extends OptionTable>(
  table: Table,
  options: unknown,
): OptionValues<Table> {
  const given = (options ?? {}) as Record<string, unknown>;
  if (typeof given !== 'object' || Array.isArray(given)) {
    throw badOption('options', `takes an object, not ${quote(given)}`);
  }
  const stranger = Object.keys(given).find((name) => !Object.hasOwn(table, name));
  if (stranger !== undefined) {
    throw badOption(stranger, `is no option; there are ${Object.keys(table).join(', ')}`);
  }
  const entries = Object.entries(table).map(([name, { schema, takes }]) => {
    const parsed = v.safeParse(schema, given[name] ?? undefined, { abortEarly: true });
    if (!parsed.success) {
      throw badOption(name, `takes ${takes}, not ${quote(parsed.issues[0].input)}`);
    }
    return [name, parsed.output];
  });
  return Object.fromEntries(entries) as OptionValues<Table>;
}
