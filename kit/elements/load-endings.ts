import type { Endings } from './endings.js';

/** `Endings` is here once it has come, for every view of this copy of the kit. */
export const fetched: { Endings?: typeof Endings } = {};

/** Rejects if the network fails, and may then be called again. */
export async function loadEndings() {
  return (fetched.Endings ??= (await import('./endings.js')).Endings);
}
