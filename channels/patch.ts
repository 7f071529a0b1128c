// The difference between two JSON values, so that a move costs bytes for what it changed.

/**
 * | patch                      | means                                                          |
 * | -------------------------- | -------------------------------------------------------------- |
 * | a primitive, or `[value]`  | this value                                                     |
 * | `[]`                       | the field is gone                                              |
 * | `{ key: patch }`           | an object, with these fields patched                           |
 * | `[drop, length, { index }]` | a list without its first `drop` items, cut or grown and patched |
 */
export type Patch =
  | null
  | boolean
  | number
  | string
  | []
  | [value: unknown]
  | Changes
  | [drop: number, length: number, changes: Changes];

interface Changes {
  [key: string]: Patch;
}

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** The patch that turns `before` into `after`; undefined if they are equal. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!isObject(after)) return after === undefined ? [] : (after as Patch);
  if (!isObject(before) || Array.isArray(before) !== Array.isArray(after)) return [after];
  return Array.isArray(after) ? diffLists(before as never, after) : diffObjects(before, after);
}

function diffObjects(before: Fields, after: Fields) {
  let changes: Changes | undefined;
  for (const key in after) {
    const patch = diff(before[key], after[key]);
    if (patch !== undefined) (changes ??= {})[key] = patch;
  }
  for (const key in before) if (!(key in after)) (changes ??= {})[key] = [];
  return changes;
}

function diffLists(before: unknown[], after: unknown[]): Patch | undefined {
  const drop = droppedFrom(before, after);
  const changes: Changes = {};
  let changed = 0;
  for (let index = 0; index < after.length; index++) {
    // In a list, JSON has null for undefined.
    const item = index + drop < before.length ? (before[index + drop] ?? null) : undefined;
    const patch = diff(item, after[index] ?? null);
    if (patch === undefined) continue;
    changes[index] = patch;
    changed++;
  }
  if (!changed && !drop && before.length === after.length) return undefined;
  const isMostlyNew = 2 * changed >= after.length && !(isObject(before[0]) && isObject(after[0]));
  return isMostlyNew ? [after] : [drop, after.length, changes];
}

/** A log that keeps only its latest entries loses its start, and would otherwise differ all over. */
function droppedFrom(before: unknown[], after: unknown[]) {
  if (before.length < 16 || !after.length) return 0;
  const index = before.findIndex((item) => diff(item, after[0]) === undefined);
  return Math.max(0, index);
}

/** Changes neither argument. The result shares its unchanged parts with `before`. */
export function applyPatch(before: unknown, patch: Patch | undefined): unknown {
  if (patch === undefined) return before;
  if (!isObject(patch)) return patch;
  if (!Array.isArray(patch)) return applyChanges({ ...(before as Fields) }, patch);
  if (patch.length !== 3) return patch[0];
  const [drop, length, changes] = patch as [number, number, Changes];
  return applyChanges((before as unknown[]).slice(drop, drop + length) as never, changes);
}

function applyChanges(copy: Fields, changes: Changes) {
  for (const key in changes) {
    const value = applyPatch(copy[key], changes[key]);
    if (value === undefined) delete copy[key];
    else copy[key] = value;
  }
  return copy;
}
