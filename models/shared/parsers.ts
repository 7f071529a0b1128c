// A schema library would do this, in a kilobyte more: a twentieth of Simon's whole budget.

/** Gives the value as a `T`, or throws a `Mismatch`. */
export type Parser<T> = (value: unknown) => T;

export type Parsers = Record<string, Parser<unknown>>;

export type Parsed<Table extends Parsers> = { [Name in keyof Table]: ReturnType<Table[Name]> };

/** A value is not what was wanted. The message says what is. */
export class Mismatch extends Error {
  /** The keys that lead to the value. */
  readonly path: (string | number)[] = [];

  constructor(
    readonly value: unknown,
    takes: string,
  ) {
    super(takes);
  }
}

function parseAt<T>(key: string | number, parse: Parser<T>, value: unknown): T {
  try {
    return parse(value);
  } catch (error) {
    if (error instanceof Mismatch) error.path.unshift(key);
    throw error;
  }
}

export const check =
  <T>(test: (value: unknown) => boolean, takes = ''): Parser<T> =>
  (value) => {
    if (test(value)) return value as T;
    throw new Mismatch(value, takes);
  };

export const text = /* @__PURE__ */ check<string>((value) => typeof value === 'string', 'text');

export const oneOf = <const T>(choices: readonly T[]) =>
  check<T>(
    (value) => choices.includes(value as T),
    choices.join(', ').replace(/, (?=[^,]*$)/, ' or '),
  );

export const flag = /* @__PURE__ */ oneOf([true, false]);

/** Both ends included. */
export const numberBetween = (min: number, max: number) =>
  check<number>(
    (value) => typeof value === 'number' && value >= min && value <= max,
    `a number from ${min} to ${max}`,
  );

/** Both ends included. */
export const wholeNumber = (min = 0, max = Infinity) =>
  check<number>(
    (value) => Number.isSafeInteger(value) && (value as number) >= min && (value as number) <= max,
    `a whole number from ${min}${max < Infinity ? ` to ${max}` : ''}`,
  );

export const nullable =
  <T>(parse: Parser<T>): Parser<T | null> =>
  (value) =>
    value === null ? null : parse(value);

/** `null` counts as left out. */
export const optional =
  <T, Fallback = undefined>(parse: Parser<T>, fallback?: Fallback): Parser<T | NoInfer<Fallback>> =>
  (value) =>
    value == null ? (fallback as Fallback) : parse(value);

/** The length is checked first, so that a huge list is refused quickly. */
export const listOf =
  <T>(parse: Parser<T>, min = 0, max = Infinity): Parser<T[]> =>
  (value) => {
    if (!Array.isArray(value) || value.length < min || value.length > max) {
      throw new Mismatch(value, `a list${max < Infinity ? ` of ${min} to ${max}` : ''}`);
    }
    return Array.from(value, (item, index) => parseAt(index, parse, item));
  };

/** An object with these fields. Others are dropped, and so are those that are left out. */
export const fields =
  <Table extends Parsers>(table: Table): Parser<Parsed<Table>> =>
  (value) => {
    if (typeof value !== 'object' || !value || Array.isArray(value)) {
      throw new Mismatch(value, 'an object');
    }
    const parsed: Record<string, unknown> = {};
    for (const name in table) {
      const field = parseAt(name, table[name]!, (value as Record<string, unknown>)[name]);
      if (field !== undefined) parsed[name] = field;
    }
    return parsed as Parsed<Table>;
  };

/** An object with these fields and no others. */
export const onlyFields =
  <Table extends Parsers>(table: Table): Parser<Parsed<Table>> =>
  (value) => {
    const parsed = fields(table)(value);
    const stranger = Object.keys(value as object).find((name) => !Object.hasOwn(table, name));
    if (stranger === undefined) return parsed;
    throw new Mismatch(stranger, `only the fields ${Object.keys(table).join(', ')}`);
  };

/** An object whose `type` names its parser. */
export const byType =
  <T>(table: Record<string, Parser<T>>): Parser<T> =>
  (value) => {
    const { type } = fields({ type: oneOf(Object.keys(table)) })(value);
    return table[type]!(value);
  };

/** Says what the whole takes, where a complaint about one part would be of little help. */
export const described =
  <T>(parse: Parser<T>, takes: string): Parser<T> =>
  (value) => {
    try {
      return parse(value);
    } catch (error) {
      throw error instanceof Mismatch ? new Mismatch(error.value, takes) : error;
    }
  };
