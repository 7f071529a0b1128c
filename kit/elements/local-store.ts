import type { Store } from '../storage/store.js';
import { asKeyword } from './attributes.js';

/** Room for a page's whole address. Every key that a game stores begins with the slot's name. */
const MAX_SLOT_LENGTH = 2000;

/** The slot that a `storage` option names, or null for `none`. Throws on a bad name. */
export function slotOf(storage: unknown) {
  const isPlain = typeof storage === 'number' || typeof storage === 'boolean';
  const name = isPlain ? String(storage) : (storage ?? '');
  if (typeof name !== 'string' || name.length > MAX_SLOT_LENGTH) {
    throw new Error(`"storage" takes a name of up to ${MAX_SLOT_LENGTH} characters, or none.`);
  }
  return asKeyword(name) === 'none' ? null : name.trim() || 'default';
}

/** A slot of `localStorage`. Both methods throw where it is blocked, and `set` where it is full. */
export function localStore(slot: string) {
  const fullKey = (key: string) => `arcade-elements:${encodeURIComponent(slot)}:${key}`;
  return {
    get: (key: string) => localStorage.getItem(fullKey(key)),
    set(key: string, value: string) {
      if (value === 'null') localStorage.removeItem(fullKey(key));
      else localStorage.setItem(fullKey(key), value);
    },
  } satisfies Store;
}
