import { UNO_MOVES } from './uno.js';

/** The `moves` of the kit's own definitions, for a page that gives `bridge` only a game's name. */
export const BUILT_IN_MOVES = new Map<string, readonly string[]>([
  ['simon', []],
  ['debris', []],
  ['uno', UNO_MOVES],
]);
