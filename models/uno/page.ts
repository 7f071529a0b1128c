import { defineLeanGame, withBots } from '../../kit/rules.js';
import { botTurns } from './bots/pacing.js';
import { createPlayer } from './bots/player.js';
import type { Search } from './bots/strategy.js';
import { RULES } from './rules.js';

let search: Search | undefined;

/** The pause before a bot's move covers the download. If that fails, its next move asks again. */
const fetchAndSearch: Search = function* (...question) {
  if (!search) yield import('./bots/search.js').then((module) => (search = module.search));
  return yield* search!(...question);
};

/** Uno for a page, which fetches the hard bot's search when it is first needed. */
export const unoOnPage = defineLeanGame(
  {
    ...RULES,
    bots: {
      create: (level, options) => createPlayer(level, options, fetchAndSearch),
      turns: botTurns,
    },
  },
  withBots,
);
