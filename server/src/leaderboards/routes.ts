import { createHash, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import express, { Router, type ErrorRequestHandler, type Request } from 'express';
import * as v from 'valibot';
import { dayOfSeed } from '../../../channels/daily.js';
import {
  LeaderboardError,
  MAX_OWN_ENTRIES,
  PERIODS,
  type LeaderboardErrorCode,
  type LeaderboardPage,
  type Receipt,
} from '../../../channels/leaderboard.js';
import type { Replay } from '../../../channels/replay.js';
import { messageOf } from '../../../kit/rules/intents.js';
import { limitAddresses } from '../address-limit.js';
import type { Config } from '../config.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import { startWorkers } from '../workers.js';
import { findBoard, notRanked, scoreKeyOf } from './boards.js';
import { isOverEverywhere } from './days.js';
import type { Submission } from './judge.js';
import { addEntry, bestOf, findReplay, rankOf, removeEntry, topRows } from './store.js';

/** With its wait for a thread. Space Debris takes seconds for the longest replay that there can be. */
const JUDGE_TIMEOUT_MS = 60_000;

const STATUS: Partial<Record<LeaderboardErrorCode, number>> = {
  'not-allowed': 403,
  'not-yet': 403,
  'not-ranked': 404,
  'no-such-entry': 404,
  removed: 410,
};

const ENTRY_ID = /^[\da-f]{24}$/;

const querySchema = v.object({
  period: v.optional(v.picklist(PERIODS, 'takes day, week or all'), 'all'),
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

function parseQuery(request: Request) {
  const parsed = v.safeParse(querySchema, request.query);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new LeaderboardError('bad-request', `"${v.getDotPath(issue)}" ${issue.message}.`);
}

function chooseBoard(config: Config, game: string, query: ReturnType<typeof parseQuery>) {
  const { board, options } = query;
  const first = config.boards.get(game)?.[0];
  if (!first) throw notRanked(game);
  if (board) return findBoard(config.boards, game, board, false);
  if (!options) return first;
  let key;
  try {
    key = scoreKeyOf(config.games.get(game)!, options);
  } catch (error) {
    throw new LeaderboardError('bad-request', messageOf(error));
  }
  return findBoard(config.boards, game, key, !!options.daily);
}

function checkOwner({ adminToken }: Config, { headers }: Request) {
  const digest = (text = '') => createHash('sha256').update(text).digest();
  const given = /^Bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1];
  if (adminToken && timingSafeEqual(digest(given), digest(adminToken))) return;
  throw new LeaderboardError('not-allowed', 'This takes the config’s "adminToken" as a bearer.');
}

const noSuchEntry = () => new LeaderboardError('no-such-entry', 'There is no entry with that id.');

const asRefusals: ErrorRequestHandler = (error, _request, _response, next) =>
  next(
    error instanceof LeaderboardError
      ? new Refusal(error.code, error.message, STATUS[error.code])
      : error,
  );

export function startLeaderboards({ config, log, redis, database: { db } }: Services) {
  const { replayBytes, scoresPerHour, waitingReplays } = config.limits;
  // A pool of their own, so that a run of long replays never holds up a room's bots.
  const workers = startWorkers(config, log);
  const scores = limitAddresses(redis, {
    name: 'scores',
    times: scoresPerHour,
    seconds: 3600,
    refusal: () =>
      new Refusal('over-limit', `An address may send ${scoresPerHour} scores an hour.`, 429),
  });
  let waiting = 0;

  async function judge(submission: Submission) {
    if (waiting >= waitingReplays) {
      throw new Refusal('unavailable', `${waitingReplays} replays are waiting already.`, 503);
    }
    waiting++;
    const judgement = await workers
      .run('judgeReplay', submission, JUDGE_TIMEOUT_MS)
      .finally(() => waiting--);
    if ('entry' in judgement) return judgement.entry;
    throw new LeaderboardError(judgement.error.code, judgement.error.message);
  }

  const routes = Router();

  routes.get('/leaderboards/:game', async (request, response) => {
    const { game } = request.params;
    const query = parseQuery(request);
    const { period } = query;
    const board = chooseBoard(config, game, query).id;
    const listing = { game, board, period, at: Date.now() };
    const [rows, own] = await Promise.all([topRows(db, listing), bestOf(db, listing, query.own)]);
    const page: LeaderboardPage = { boards: config.boards.get(game)!, board, period, rows, own };
    response.set('cache-control', 'no-cache').json(page);
  });

  routes.post(
    '/leaderboards/:game',
    async (request, _response, next) => {
      if (!config.boards.has(request.params.game)) throw notRanked(request.params.game);
      await scores.count(request);
      next();
    },
    express.text({ type: () => true, limit: replayBytes, inflate: false }),
    async ({ params: { game }, body }: Request<{ game: string }, unknown, string>, response) => {
      const entry = await judge({ game, body, at: Date.now() });
      const { id, board, score } = entry;
      const { name, isNew } = await addEntry(db, entry);
      const rank = await rankOf(db, { ...entry, period: 'all' }, score);
      response
        .status(isNew ? 201 : 200)
        .json({ id, board, rank, name, score, isNew } satisfies Receipt);
    },
  );

  routes.get('/leaderboards/:game/:id', async ({ params: { id } }, response) => {
    const replay = ENTRY_ID.test(id) && (await findReplay(db, id));
    if (!replay) throw noSuchEntry();
    const zipped = Buffer.from(replay, 'base64');
    const { options } = JSON.parse(String(await promisify(gunzip)(zipped))) as Replay;
    const day = dayOfSeed(options.seed);
    if (day && !isOverEverywhere(day, Date.now())) {
      throw new LeaderboardError('not-yet', `This replay would give the game of ${day} away.`);
    }
    response.type('json').set('content-encoding', 'gzip').send(zipped);
  });

  routes.delete('/leaderboards/:game/:id', async (request, response) => {
    const { id } = request.params;
    checkOwner(config, request);
    if (!ENTRY_ID.test(id) || !(await removeEntry(db, id))) throw noSuchEntry();
    log.info({ entry: id }, 'removed a leaderboard entry');
    response.status(204).end();
  });

  return { routes: routes.use(asRefusals), close: () => workers.close() };
}
