import { diff, type Patch } from '../../../channels/patch.js';

type Fields = Record<string, unknown>;

/** As a list's length in a patch: the patch then stays the same while the list grows. */
const UNCUT = 1e9;

/** Whether a seat's list is the public one with some items swapped, as a log of events is. */
function isLog(open: unknown, own: unknown) {
  if (!Array.isArray(open) || !Array.isArray(own) || open.length !== own.length) return false;
  return own.some((item, index) => typeof item === 'object' && item && item === open[index]);
}

/** Patches a public log into a seat's, and compares each swapped item only once. */
class LogPatcher {
  readonly #swaps: { index: number; open: unknown; own: unknown; patch?: Patch }[] = [];
  #patch: Patch | undefined;

  patch(open: unknown[], own: unknown[]) {
    const swaps = this.#swaps;
    let count = 0;
    let isSame = true;
    for (let index = 0; index < own.length; index++) {
      if (Object.is(open[index], own[index])) continue;
      const known = swaps[count++];
      if (known?.index === index && known.open === open[index] && known.own === own[index])
        continue;
      // In a list, JSON has null for undefined.
      const patch = diff(open[index] ?? null, own[index] ?? null);
      swaps[count - 1] = { index, open: open[index], own: own[index], patch };
      isSame = false;
    }
    if (isSame && count === swaps.length) return this.#patch;
    swaps.length = count;
    const items = swaps.flatMap(({ index, patch }) => (patch === undefined ? [] : [index, patch]));
    return (this.#patch = items.length ? [0, UNCUT, ...items] : undefined);
  }
}

/**
 * Makes the patches that turn the public state into one seat's. At most moves, a log has gained
 * nothing that is the seat's alone. Its patch is then the last one, and costs no bytes.
 */
export class SeatSecrets {
  /** By the name of their field. */
  readonly #logs = new Map<string, LogPatcher>();

  patch(publicState: object, seatState: object): Patch {
    const open = publicState as Fields;
    const own = seatState as Fields;
    const changes: Record<string, Patch> = {};
    let kept = 0;
    for (const key in own) {
      const before = open[key];
      const after = own[key];
      if (before !== undefined) kept++;
      if (Object.is(before, after)) continue;
      const patch = isLog(before, after)
        ? this.#logIn(key).patch(before as [], after as [])
        : diff(before, after);
      if (patch !== undefined) changes[key] = patch;
    }
    const keys = Object.keys(open);
    if (keys.length > kept) for (const key of keys) if (!(key in own)) changes[key] = [];
    return changes;
  }

  #logIn(key: string) {
    if (!this.#logs.has(key)) this.#logs.set(key, new LogPatcher());
    return this.#logs.get(key)!;
  }
}
