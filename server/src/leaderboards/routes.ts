import express, { Router, type Request } from 'express';
import {
  LeaderboardError,
  type LeaderboardPage,
  type Receipt,
} from '../../../channels/leaderboard.js';
import { addressOf, limitAddresses } from '../address-limit.js';
import { checkOwner, isOwner } from '../admin/owner.js';
import type { Player } from '../players/player.js';
import { credentialsOf } from '../players/players.js';
import { findPlayer } from '../players/store.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import { backfillPrints } from './backfill.js';
import { notRanked } from './boards.js';
import { isOverEverywhere } from './days.js';
import type { Verified } from './judge.js';
import { ENTRY_ID, parsePageQuery } from './query.js';
import { ReplayQueue } from './queue.js';
import { asRefusals, noSuchEntry } from './refusals.js';
import { ownRunId } from './run-id.js';
import { bestRowOf, playersOfEntries, topStandings } from './standings.js';
import {
  addEntry,
  findEntry,
  findReplay,
  hasPlayedDaily,
  isDailyBoard,
  removeEntry,
} from './store.js';

const TOP_ROWS = 10;
/** With its wait for a thread. Space Debris takes seconds for the longest replay that there can be. */
const JUDGE_TIMEOUT_MS = 60_000;

export function startLeaderboards(services: Services) {
  const { config, log, redis, players, workers } = services;
  const { db } = services.database;
  const { replayBytes, scoresPerHour, waitingReplays } = config.limits;
  const queue = new ReplayQueue(waitingReplays);
  const scores = limitAddresses(redis, {
    name: 'scores',
    times: scoresPerHour,
    seconds: 3600,
    refusal: () =>
      new Refusal('over-limit', `An address may send ${scoresPerHour} scores an hour.`, 429),
  });

  /** The `ref` of whoever reads, as a list of one or none. Anyone may read, so nothing is refused. */
  async function readerOf(request: Request) {
    const credentials = { ...credentialsOf(request), name: request.query.name };
    if (!credentials.key && !credentials.token) return [];
    const player = await players.recognise(credentials).catch(() => null);
    const stored = player && (await findPlayer(db, player.id));
    return stored ? [stored.ref] : [];
  }

  async function accept(game: string, { run, result, replay }: Verified, player: Player) {
    // Honest players make the very same run of a daily game, so there each has an id of their own.
    const id = run.daily ? ownRunId(run.id, player.id) : run.id;
    const added = await db.transaction().execute(async (transaction) => {
      const added = await addEntry(transaction, { ...run, id }, player, Date.now());
      if (!added.isNew) return added;
      const finished = {
        id,
        game,
        players: [{ id: player.id, name: player.name }],
        result,
        replay,
      };
      await players.results.add(finished, transaction);
      return added;
    });
    players.results.deliver();
    return added;
  }

  async function receiptFor({ entry, isNew, isOwn }: Awaited<ReturnType<typeof accept>>) {
    const { id, board, score } = entry;
    const period = isDailyBoard(board) ? 'day' : 'all';
    const listing = { board, period: period === 'day' ? entry.day : period };
    const row = await bestRowOf(db, listing, [entry.player]);
    if (!row) throw new LeaderboardError('removed', 'The owner has taken this run off the board.');
    const receipt = { ...row, id, score, best: row.score, period, isNew, isOwn } as const;
    return { ...receipt, board: board.slice(board.indexOf('/') + 1) } satisfies Receipt;
  }

  const routes = Router();

  routes.get('/leaderboards/:game', async (request, response) => {
    const { board, period, listing, own: ownIds } = parsePageQuery(config, request);
    const [top, reader, senders] = await Promise.all([
      topStandings(db, listing, TOP_ROWS),
      readerOf(request),
      playersOfEntries(db, ownIds),
    ]);
    const own = (await bestRowOf(db, listing, reader)) ?? (await bestRowOf(db, listing, senders));
    const page: LeaderboardPage = {
      boards: config.boards.get(request.params.game)!,
      board,
      period,
      rows: top.map(({ row }) => row),
      own,
      ...(config.identity?.required && { signedOnly: true }),
    };
    response.set('cache-control', 'private, no-cache').json(page);
  });

  routes.post(
    '/leaderboards/:game',
    async (request, _response, next) => {
      if (!config.boards.has(request.params.game)) throw notRanked(request.params.game);
      await scores.count(request);
      next();
    },
    express.text({ type: () => true, limit: replayBytes, inflate: false }),
    async (request: Request<{ game: string }, unknown, string>, response) => {
      const { params, body } = request;
      const { key, token } = credentialsOf(request);
      // Before the wait, in which a token may expire. A guest's name is in the body.
      const isSigned = token !== undefined || config.identity?.required;
      const signed = isSigned ? await players.identify({ token }) : null;
      const judgement = await queue.run(addressOf(request), () =>
        workers.run(
          'judgeReplay',
          { game: params.game, body, wantsReplay: !!config.onResult },
          JUDGE_TIMEOUT_MS,
        ),
      );
      if ('error' in judgement) {
        throw new LeaderboardError(judgement.error.code, judgement.error.message);
      }
      const player = signed ?? (await players.identify({ key, name: judgement.name }));
      const added = await accept(params.game, judgement, player);
      response.status(added.isNew ? 201 : 200).json(await receiptFor(added));
    },
  );

  routes.get('/leaderboards/:game/:id', async (request, response) => {
    const { id } = request.params;
    const entry = ENTRY_ID.test(id) && (await findEntry(db, id));
    if (!entry) throw noSuchEntry();
    if (entry.daily && !isOverEverywhere(entry.daily, Date.now()) && !isOwner(config, request)) {
      const [reader] = await readerOf(request);
      if (!reader || !(await hasPlayedDaily(db, reader, entry))) {
        const message = `Until ${entry.daily} is over, this is for those who have played that day.`;
        throw new LeaderboardError('not-yet', message);
      }
    }
    const replay = await findReplay(db, id);
    if (!replay) throw noSuchEntry();
    response.set({ 'content-encoding': 'gzip', 'cache-control': 'private, no-cache' });
    response.type('json').send(replay);
  });

  routes.delete('/leaderboards/:game/:id', async (request, response) => {
    const { id } = request.params;
    checkOwner(config, request);
    if (!ENTRY_ID.test(id) || !(await removeEntry(db, id))) throw noSuchEntry();
    log.info({ entry: id }, 'removed a leaderboard entry');
    response.status(204).end();
  });

  const closing = new AbortController();
  backfillPrints(services, closing.signal).catch((error: unknown) => {
    if (!closing.signal.aborted) log.warn({ reason: String(error) }, 'upkeep of old runs failed');
  });

  return { routes: routes.use(asRefusals), close: () => closing.abort() };
}
