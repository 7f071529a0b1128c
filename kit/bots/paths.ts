// Reading and comparing states whose shape only their game knows.

/** The keys that lead to a part of a state. */
export type Path = readonly string[];

type Fields = Record<string, unknown>;

/** Below this, a value may be running in a circle. */
const DEEPEST = 10;

export const isObject = (value: unknown): value is Fields => typeof value === 'object' && !!value;

export const valueAt = (value: unknown, path: Path) =>
  path.reduce((parent, key) => (isObject(parent) ? parent[key] : undefined), value);

/** Gives whether there was such a place to write to. */
export function writeAt(root: unknown, path: Path, value: unknown) {
  const parent = valueAt(root, path.slice(0, -1));
  return isObject(parent) && Reflect.set(parent, path.at(-1)!, value);
}

/** The paths of the parts that pass a test. */
export function findPaths(root: unknown, test: (part: Fields) => boolean) {
  const found: Path[] = [];
  const seen = new Set<object>();
  function visit(value: unknown, path: Path) {
    if (!isObject(value) || seen.has(value)) return;
    seen.add(value);
    if (test(value)) found.push(path);
    for (const key of Object.keys(value).sort()) {
      if (isObject(value[key])) visit(value[key], [...path, key]);
    }
  }
  visit(root, []);
  return found;
}

/** The same text for equal values, whatever the order of their keys. */
export function textOf(value: unknown, parents: object[] = []): string {
  if (!isObject(value)) return typeof value === 'string' ? JSON.stringify(value) : String(value);
  if (parents.includes(value)) return 'circle';
  parents.push(value);
  const parts =
    Symbol.iterator in value
      ? Array.from(value as Iterable<unknown>, (item) => textOf(item, parents))
      : Object.keys(value)
          .filter((key) => value[key] !== undefined)
          .sort()
          .map((key) => `${key}:${textOf(value[key], parents)}`);
  parents.pop();
  return Symbol.iterator in value ? `[${parts.join()}]` : `{${parts.join()}}`;
}

/** A copy of a list, in the order of its items' texts. */
export const inTextOrder = <T>(items: readonly T[]) =>
  items
    .map((item) => ({ item, text: textOf(item) }))
    .sort((one, other) => (one.text < other.text ? -1 : one.text > other.text ? 1 : 0))
    .map(({ item }) => item);

/** Whether two values have the same text, without making it. */
export function isEqual(one: unknown, other: unknown, met?: Map<object, Set<object>>): boolean {
  if (one === other || Object.is(one, other)) return true;
  if (!isObject(one) || !isObject(other)) return false;
  const isList = Array.isArray(one);
  if (isList !== Array.isArray(other) || (one.length !== other.length && isList)) return false;
  // Parts may point at each other, as a board's cells do, so no pair is compared twice.
  met ??= new Map();
  if (met.get(one)?.has(other)) return true;
  met.set(one, (met.get(one) ?? new Set<object>()).add(other));
  if (!isList && Symbol.iterator in one) {
    return (
      Symbol.iterator in other &&
      isEqual([...(one as Iterable<unknown>)], [...(other as Iterable<unknown>)], met)
    );
  }
  for (const key of isList ? one.keys() : Object.keys(one))
    if (!isEqual(one[key], other[key], met)) return false;
  return isList || Object.keys(other).every((key) => key in one || other[key] === undefined);
}

/** The smallest parts in which two values differ. Lists of different lengths differ as wholes. */
export function differences(one: unknown, other: unknown, path: Path = []): Path[] {
  if (isEqual(one, other)) return [];
  if (path.length > DEEPEST) return [path];
  if (!isObject(one) || !isObject(other) || one.length !== other.length) return [path];
  const keys = new Set([...Object.keys(one), ...Object.keys(other)]);
  const inner = [...keys].flatMap((key) => differences(one[key], other[key], [...path, key]));
  return inner.length ? inner : [path];
}
