// A schema's message says what it takes, so that it fits in `"lives" takes …, not 12`.
import * as v from 'valibot';

export type Schema = v.GenericSchema;

export const fits = (schema: Schema, value: unknown) => v.is(schema, value);

/** The value of an object with these fields, once parsed. */
export type Parsed<Fields extends v.ObjectEntries> = v.InferOutput<
  v.ObjectSchema<Fields, undefined>
>;

/** Both ends included. */
export const numberBetween = (min: number, max: number) =>
  v.custom<number>(
    (value) => typeof value === 'number' && value >= min && value <= max,
    `a number from ${min} to ${max}`,
  );

/** Both ends included. */
export const wholeNumber = (min = 0, max = Infinity) =>
  v.custom<number>(
    (value) => Number.isSafeInteger(value) && (value as number) >= min && (value as number) <= max,
    `a whole number from ${min}${max < Infinity ? ` to ${max}` : ''}`,
  );

/** A date, written as 2026-12-31. */
export const daySchema = /* @__PURE__ */ v.custom<string>(
  (day) => typeof day === 'string' && /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(day),
);

/** Unlike `v.array`, it checks the length first, so that a huge list is refused quickly. */
export const listOf = <Item extends v.GenericSchema>(item: Item, min = 0, max = Infinity) =>
  v.pipe(
    v.custom<readonly v.InferInput<Item>[]>(
      (value) => Array.isArray(value) && value.length >= min && value.length <= max,
      `a list${max < Infinity ? ` of ${min} to ${max}` : ''}`,
    ),
    v.array(item) as v.GenericSchema<readonly v.InferInput<Item>[], v.InferOutput<Item>[]>,
  );

const TAKES: Partial<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  strict_object: 'an object',
};

/** What a schema takes, for one that has no message of its own. */
function describe({ type, expected }: v.BaseIssue<unknown>) {
  if (type !== 'picklist' && type !== 'variant') return TAKES[type] ?? expected ?? 'another value';
  const choices = expected!.replace(/^\(|\)$|"/g, '').split(' | ');
  return choices.join(', ').replace(/, (?=[^,]*$)/, ' or ');
}

/** The first thing wrong with a value. */
export interface Mismatch {
  /** The keys that lead to it. */
  readonly path: string[];
  readonly value: unknown;
  readonly takes: string;
  /** Whether a field is missing or unknown, and not of the wrong value. */
  readonly field: 'missing' | 'unknown' | null;
}

/** Gives the parsed value, or throws what `complain` makes of the first mismatch. */
export function parseOr<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  complain: (mismatch: Mismatch) => Error,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true, message: describe });
  if (result.success) return result.output;
  const [{ path = [], input: value, message: takes, expected }] = result.issues;
  const isKey = path.at(-1)?.origin === 'key';
  const field = !isKey ? null : expected === 'never' ? 'unknown' : 'missing';
  throw complain({ path: path.map(({ key }) => String(key)), value, takes, field });
}
