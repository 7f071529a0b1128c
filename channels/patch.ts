// The difference between two JSON values, so that a move costs bytes for what it changed.

/**
 * - A primitive, or `[value]`: this value.
 * - `[]`: the field is gone.
 * - `{ key: patch }`: an object, with these fields patched.
 * - `[drop, length, index, patch, index, patch, …]`: a list without its first `drop` items, cut to
 *   at most `length`, with these items patched or added.
 */
export type Patch = null | boolean | number | string | [] | [value: unknown] | Changes | ListPatch;

type ListPatch = [drop: number, length: number, ...indicesAndPatches: Patch[]];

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

// A server runs these two over every view for every move, and nearly all that they meet is equal.

function diffObjects(before: Fields, after: Fields) {
  let changes: Changes | undefined;
  let kept = 0;
  for (const key in after) {
    const old = before[key];
    const value = after[key];
    if (old !== undefined) kept++;
    const patch = old === value ? undefined : diff(old, value);
    if (patch !== undefined) (changes ??= {})[key] = patch;
  }
  const keys = Object.keys(before);
  if (keys.length === kept) return changes;
  for (const key of keys) if (!(key in after)) (changes ??= {})[key] = [];
  return changes;
}

function diffLists(before: unknown[], after: unknown[]): Patch | undefined {
  if (!before.length) return after.length ? [after] : undefined;
  const drop = droppedFrom(before, after);
  let changes: Patch[] | undefined;
  for (let index = drop ? 0 : commonStart(before, after); index < after.length; index++) {
    // In a list, JSON has null for undefined.
    const old = index + drop < before.length ? (before[index + drop] ?? null) : undefined;
    const item = after[index] ?? null;
    const patch = old === item ? undefined : diff(old, item);
    if (patch !== undefined) (changes ??= []).push(index, patch);
  }
  if (!changes) return drop || before.length !== after.length ? [drop, after.length] : undefined;
  const isMostlyNew =
    changes.length >= after.length && !(isObject(before[0]) && isObject(after[0]));
  return isMostlyNew ? [after] : [drop, after.length, ...changes];
}

/** How many items are the very same. A log or a pile changes only at its end. */
function commonStart(before: unknown[], after: unknown[]) {
  const most = Math.min(before.length, after.length);
  let count = 0;
  while (count < most && Object.is(before[count], after[count])) count++;
  return count;
}

/** A log that keeps only its latest entries loses its start, and would otherwise differ all over. */
function droppedFrom(before: unknown[], after: unknown[]) {
  if (before.length < 16 || !after.length || before[0] === after[0]) return 0;
  const index = before.findIndex((item) => diff(item, after[0]) === undefined);
  return Math.max(0, index);
}

/** Changes neither argument. The result shares its unchanged parts with `before`. */
export function applyPatch(before: unknown, patch: Patch | undefined): unknown {
  if (patch === undefined) return before;
  if (patch === null || typeof patch !== 'object') return patch;
  if (!Array.isArray(patch)) return patchObject(before as Fields, patch);
  return patch.length < 2 ? patch[0] : patchList(before as unknown[], patch as ListPatch);
}

function patchObject(before: Fields, changes: Changes) {
  const copy = { ...before };
  for (const key in changes) {
    const value = applyPatch(copy[key], changes[key]);
    if (value === undefined) delete copy[key];
    else copy[key] = value;
  }
  return copy;
}

function patchList(before: unknown[], [drop, length, ...changes]: ListPatch) {
  const copy = before.slice(drop, drop + length);
  for (let at = 0; at < changes.length; at += 2) {
    const index = changes[at] as number;
    copy[index] = applyPatch(copy[index], changes[at + 1]);
  }
  return copy;
}
