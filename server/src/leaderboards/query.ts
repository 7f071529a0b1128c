// What a request for a board's page asks for.
import type { Request } from 'express';
import * as v from 'valibot';
import { LeaderboardError, MAX_OWN_ENTRIES, PERIODS } from '../../../channels/leaderboard.js';
import { messageOf } from '../../../kit/rules/intents.js';
import type { Config } from '../config.js';
import { checkSolo, findBoard, notRanked, scoreKeyOf } from './boards.js';
import { periodsAt } from './ranking.js';
import { boardKey, isDailyBoard } from './store.js';

export const ENTRY_ID = /^[\da-f]{24}$/;

const DATE = 'takes a date, such as 2026-12-31';

const querySchema = v.object({
  period: v.optional(v.picklist(PERIODS, 'takes day, week or all')),
  day: v.optional(v.pipe(v.string(DATE), v.isoDate(DATE))),
  board: v.optional(v.string('takes one id')),
  options: v.optional(
    v.pipe(
      v.string('takes JSON'),
      v.parseJson(undefined, 'takes JSON'),
      v.record(v.string(), v.unknown(), 'takes an object'),
    ),
  ),
  own: v.pipe(
    v.optional(v.string('takes one list'), ''),
    v.transform((list) => list.split(',').map((id) => id.trim())),
    v.filterItems((id) => ENTRY_ID.test(id)),
    v.maxLength(MAX_OWN_ENTRIES, `takes at most ${MAX_OWN_ENTRIES} ids`),
  ),
});

function chooseBoard(config: Config, game: string, query: v.InferOutput<typeof querySchema>) {
  const { board, options } = query;
  const first = config.boards.get(game)?.[0];
  if (!first) throw notRanked(game);
  if (board) return findBoard(config.boards, game, board, false);
  if (!options) return first;
  checkSolo(config.games.get(game)!, options);
  let key;
  try {
    key = scoreKeyOf(config.games.get(game)!, options);
  } catch (error) {
    throw new LeaderboardError('bad-request', messageOf(error));
  }
  return findBoard(config.boards, game, key, !!options.daily);
}

export function parsePageQuery(config: Config, request: Request<{ game: string }>) {
  const { game } = request.params;
  const parsed = v.safeParse(querySchema, request.query);
  if (!parsed.success) {
    const [issue] = parsed.issues;
    throw new LeaderboardError('bad-request', `"${v.getDotPath(issue)}" ${issue.message}.`);
  }
  const { day, own } = parsed.output;
  const board = chooseBoard(config, game, parsed.output).id;
  const key = boardKey(game, board);
  const isDaily = isDailyBoard(key);
  const period = parsed.output.period ?? (isDaily ? 'day' : 'all');
  const at = isDaily && day ? Date.parse(day) : Date.now();
  return { board, period, own, listing: { board: key, period: periodsAt(at)[period] } };
}
