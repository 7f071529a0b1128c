import type { UnoBotLevel } from '../../../channels/uno.js';
import type { Bot, Seed } from '../../../kit/rules.js';
import { createPlayer } from './player.js';
import { search } from './search.js';

/** A computer player. Its answer depends only on its seed and the view. */
export const createUnoBot = (level: UnoBotLevel, options?: { readonly seed?: Seed }): Bot<'uno'> =>
  createPlayer(level, options, search);
