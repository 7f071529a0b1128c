/**
 * A deep copy of a game's state. Unlike `structuredClone`, it shares what is frozen throughout, so
 * that rules may compare their constants by identity.
 */
export function copyState<T>(value: T, copies = new Map<object, unknown>()): T {
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value) as T;
  const copy = emptyLike(value);
  copies.set(value, copy ?? structuredClone(value));
  if (!copy) return copies.get(value) as T;

  let isConstant = Object.isFrozen(value);
  // A list's keys as texts would cost more than all the rest.
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const field = (value as Fields)[key];
    copy[key] = copyState(field, copies);
    isConstant &&= copy[key] === field;
  }
  if (isConstant) copies.set(value, value);
  return isConstant ? value : (copy as T);
}

type Fields = Record<string, unknown>;

/** Null for a `Map`, a typed array and their kin, whose contents are no fields. */
function emptyLike(value: object) {
  if (Array.isArray(value)) return [...(value as unknown[])] as unknown as Fields;
  if (Symbol.iterator in value || value instanceof Date) return null;
  return Object.create(Object.getPrototypeOf(value) as object | null) as Fields;
}
