// What elements ask of `loader.js`, on a page that has it. Any copy of the kit can reach it.
import type { GameOver } from '../../channels/replay.js';
import type { loadFailure } from './load-failure.js';

export interface PageLoader {
  /** The address of the server that the loader came from, if it came from one. */
  readonly server: string | undefined;
  /** The games that have ended while a leaderboard's code was still to come. */
  readonly unheard: readonly GameOver[];
  knows(tag: string): boolean;
  /** Fetches an element's code. Rejects if that fails, and may then be called again. */
  define(tag: string): Promise<unknown>;
  /** Defines the kit's elements in this root, now and later. */
  discover(root: Document | ShadowRoot): void;
  /** The `import()` of the chunk at this address. */
  importer(base: string): (path: string) => Promise<unknown>;
  /** See `load-failure.ts`. The chunks use this copy. */
  readonly loadFailure: typeof loadFailure;
}

export const LOADER = Symbol.for('arcade-elements.loader');

export const pageLoader = () => (globalThis as { [LOADER]?: PageLoader })[LOADER];

/** The default for an element's `server`. */
export const homeServer = () => pageLoader()?.server;

/** Whether an element with this tag would work: it is defined, or the loader would fetch it. */
export const canDefine = (tag: string) => !!customElements.get(tag) || !!pageLoader()?.knows(tag);

/** As `customElements.whenDefined`, but has the loader fetch the element. Rejects if that fails. */
export async function whenDefined(tag: string) {
  await pageLoader()?.define(tag);
  return customElements.whenDefined(tag);
}
