// Finished games that the player has yet to send or decline. They outlive the next game and a reload.
import * as v from 'valibot';
import { dayOfSeed, daysBetween, today } from '../../../channels/daily.js';
import type { Replay } from '../../../channels/replay.js';
import { isAt, storedValue, type Venue } from '../player-store.js';

/** The oldest gives way, so that replays cannot crowd saved games out of storage. */
const MAX_OFFERS = 10;

const gameSchema = v.object({
  server: v.string(),
  game: v.string(),
  /** Tells games apart: their seed and score. */
  key: v.string(),
  /** Left out until the server has named it. */
  board: v.optional(v.string()),
  score: v.number(),
  replay: v.looseObject({ options: v.looseObject({ seed: v.string() }) }),
});

export type FinishedGame = v.InferOutput<typeof gameSchema>;

const stored = storedValue(
  'localStorage',
  'arcade-elements:online:offers',
  v.object({ version: v.literal(1), games: v.array(gameSchema) }),
  { version: 1, games: [] },
);

/** A finished game, whether or not it has been answered. */
export interface Played {
  readonly score: number;
  readonly replay: { readonly options?: { readonly seed: string } };
}

export const dayOf = ({ replay }: Played) => dayOfSeed(replay.options?.seed ?? '');

const optionsOf = ({ replay }: FinishedGame) => JSON.stringify({ ...replay.options, seed: null });

export const isSameGame = (one: FinishedGame, other: FinishedGame) =>
  isAt(one)(other) && one.key === other.key && optionsOf(one) === optionsOf(other);

/** A board has one row for a player, so of two such games only the better is worth sending. */
const areRivals = (one: FinishedGame, other: FinishedGame) =>
  isAt(one)(other) &&
  dayOf(one) === dayOf(other) &&
  ((!!one.board && one.board === other.board) || optionsOf(one) === optionsOf(other));

export const finishedGame = (venue: Venue, score: number, replay: Replay): FinishedGame => ({
  ...venue,
  key: `${replay.options.seed} ${score}`,
  score,
  replay: { ...replay },
});

/** The latest first, and without daily games that no server would take any more. */
export const unansweredGames = (venue: Venue) =>
  stored
    .read()
    .games.filter((game) => isAt(venue)(game) && daysBetween(dayOf(game) ?? today(), today()) < 2)
    .reverse();

/** Keeps the game, or a better one for its board. Gives the one that it has kept. */
export function keepUnanswered(game: FinishedGame) {
  const { games } = stored.read();
  const rivals = games.filter((other) => areRivals(game, other));
  const best = rivals.reduce((best, other) => (other.score > best.score ? other : best), game);
  const kept = { ...best, board: game.board ?? best.board };
  const others = games.filter((other) => !rivals.includes(other));
  stored.update(() => ({ games: [...others, kept].slice(-MAX_OFFERS) }));
  return kept;
}

export const isUnanswered = (game: FinishedGame) =>
  stored.read().games.some((other) => isSameGame(game, other));

export const forgetUnanswered = (game: FinishedGame) =>
  stored.update(({ games }) => ({ games: games.filter((other) => !isSameGame(game, other)) }));
