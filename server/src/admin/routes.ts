import { Router, type Request } from 'express';
import { sql } from 'kysely';
import { parseRoomCode } from '../../../channels/room.js';
import { parsePageQuery } from '../leaderboards/query.js';
import { asRefusals } from '../leaderboards/refusals.js';
import { topStandings } from '../leaderboards/standings.js';
import type { RoomAdmin } from '../players/room-admin.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import type { BoardAnswer, PlayerAnswer, RoomAnswer, RowAnswer } from './answers.js';
import { Moderation, noSuchPlayer } from './moderation.js';
import { checkOwner } from './owner.js';
import { adminPage } from './page.js';

const LISTED = 100;

/** Postgres refuses a NUL, and no id or name has one. */
const plain = (text: unknown) => (typeof text === 'string' ? text.replaceAll('\0', ' ') : '');

const idOf = ({ params }: Request<{ id: string }>) => plain(params.id);

/** The owner's page and routes. Without an `adminToken` there is no page, and each route refuses. */
export function adminRoutes(services: Services, rooms: RoomAdmin) {
  const { config, log, database } = services;
  const { db } = database;
  const moderation = new Moderation(services, rooms);
  const routes = Router();

  if (config.adminToken) routes.use(adminPage());
  routes.use(config.adminToken ? ['/admin', '/players'] : '/players', (request, response, next) => {
    checkOwner(config, request);
    response.set('cache-control', 'no-store');
    next();
  });

  routes.get('/players/:id', async (request, response) => {
    response.json(await moderation.export(idOf(request)));
  });

  // No log names the player, or an erasure would have to reach the logs too.
  routes.delete('/players/:id', async (request, response) => {
    if (!(await moderation.erase(idOf(request)))) throw noSuchPlayer();
    log.info('erased a player');
    response.status(204).end();
  });

  routes.put('/players/:id/ban', async (request, response) => {
    await moderation.ban(idOf(request));
    log.info('banned a player');
    response.status(204).end();
  });

  routes.delete('/players/:id/ban', async (request, response) => {
    await moderation.liftBan(idOf(request));
    log.info('lifted a ban');
    response.status(204).end();
  });

  routes.get('/players', async ({ query }, response) => {
    const search = plain(query.search).trim();
    const hasName = sql<boolean>`replace(lower(name), lower(${search}), '') <> lower(name)`;
    const found = await db
      .selectFrom('players')
      .selectAll()
      .$if(!!search, (all) => all.where((row) => row.or([row('id', '=', search), hasName])))
      .$if('banned' in query, (all) => all.where('banned_at', 'is not', null))
      .orderBy('seen_at', 'desc')
      .limit(LISTED)
      .execute();
    response.json(
      found.map(({ id, name, signed, banned_at, seen_at }): PlayerAnswer => {
        return { id, name, signed: !!signed, banned: !!banned_at, seenAt: seen_at };
      }),
    );
  });

  if (!config.adminToken) return routes;

  routes.get('/admin/rooms', async (_request, response) => {
    response.json(
      (await rooms.list()).map(({ code, game, phase, players, bots }): RoomAnswer => {
        const people = players.map(({ id, name, signed }) => ({ id, name, signed }));
        return { code, game, phase, players: people, bots };
      }),
    );
  });

  routes.delete('/admin/rooms/:code', async ({ params }, response) => {
    const code = parseRoomCode(params.code);
    if (!code || !(await rooms.close(code))) {
      throw new Refusal('no-such-room', 'There is no room with that code.', 404);
    }
    response.status(204).end();
  });

  routes.get('/admin/boards', (_request, response) => {
    const boards = [...config.boards].flatMap(([game, its]) =>
      its.map((board): BoardAnswer => ({ game, ...board })),
    );
    response.json(boards);
  });

  routes.get('/admin/boards/:game', async (request, response) => {
    const top = await topStandings(db, parsePageQuery(config, request).listing, LISTED);
    response.json(top.map(({ player, row }): RowAnswer => ({ ...row, player })));
  });

  return routes.use(asRefusals);
}
