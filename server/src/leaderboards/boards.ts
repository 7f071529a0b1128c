import type { GameDefinition } from '../../../kit/rules/definition.js';
import { LeaderboardError, type Board } from '../../../channels/leaderboard.js';
import { quote } from '../../../kit/rules/game-error.js';
import { messageOf } from '../../../kit/rules/intents.js';

type Options = Board['options'];

/** An item of the config's `leaderboards`. */
export interface BoardSetting {
  readonly game: string;
  readonly options: Options;
  readonly title?: string;
}

/** By game, in the config's order. */
export type Boards = ReadonlyMap<string, readonly Board[]>;

const dailyId = (key: string) => `daily:${key}`;

/**
 * The same text for all options that give comparable scores. A game says which those are by its
 * `scoreKey`; without one, every option counts. Throws on a bad option.
 */
export function scoreKeyOf(game: GameDefinition, options: Options) {
  const model = game.create({ ...options, seed: null, daily: false });
  const { isSecret, options: played } = model.match();
  if (isSecret) throw new Error('A game with these options has no replay.');
  // A player's name makes no other game.
  const apart = game.rules.players ? ['seed', 'players'] : ['seed'];
  const named = Object.entries(played).filter(([option]) => !apart.includes(option));
  return model.scoreKey() || JSON.stringify(Object.fromEntries(named));
}

/** A team's score, or a bot's, is no match for one person's. */
export function checkSolo({ moves }: GameDefinition, { players }: Options) {
  // In a game without seats, an option of that name is the game's own affair.
  if (!moves.length || !Array.isArray(players)) return;
  if (players.length > 1 || (players[0] as { bot?: unknown } | null | undefined)?.bot) {
    throw new LeaderboardError('not-ranked', 'A board ranks one person, with no team and no bot.');
  }
}

/** A game that needs several in a room may still have a score for one, when it has no `players`. */
const isForOne = ({ moves, rules }: GameDefinition) =>
  !moves.length || rules.online.minSeats === 1 || (!rules.players && !!rules.replay?.opening);

/** Throws an error that names the setting at fault. */
export function makeBoards(
  settings: readonly BoardSetting[],
  games: ReadonlyMap<string, GameDefinition>,
): Boards {
  const boards = new Map<string, Board[]>();
  for (const [index, { game: name, options, title }] of settings.entries()) {
    try {
      const game = games.get(name);
      if (!game) throw new Error(`There is no game ${quote(name)}; add it to "games".`);
      if (!isForOne(game)) {
        throw new Error(`${quote(name)} has seats, and is no game for one.`);
      }
      checkSolo(game, options);
      if ('seed' in options)
        throw new Error('A board takes every seed, or the day’s with "daily".');
      const key = scoreKeyOf(game, options);
      const id = options.daily ? dailyId(key) : key;
      const others = boards.get(name) ?? [];
      if (others.some((other) => other.id === id)) throw new Error('It repeats an earlier board.');
      boards.set(name, [...others, { id, options, title }]);
    } catch (cause) {
      throw new Error(`"leaderboards.${index}" cannot be used. ${messageOf(cause)}`, { cause });
    }
  }
  return boards;
}

export const notRanked = (game: string) =>
  new LeaderboardError('not-ranked', `The config has no such leaderboard for ${quote(game)}.`);

/** A daily run goes on the daily board for its options, and without one on the ordinary board. */
export function findBoard(boards: Boards, game: string, key: string, isDaily: boolean) {
  const withId = (wanted: string) => boards.get(game)?.find(({ id }) => id === wanted);
  const board = (isDaily && withId(dailyId(key))) || withId(key);
  if (!board) throw notRanked(game);
  return board;
}
