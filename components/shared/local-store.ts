import type { Store } from '../../runtime/store.js';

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
