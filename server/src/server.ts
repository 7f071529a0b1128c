import type { Server } from 'node:http';
import type { ArcadeServer } from '../index.js';
import { adminRoutes } from './admin/routes.js';
import type { Config } from './config.js';
import { openDatabase } from './database/database.js';
import { within } from './deadline.js';
import { healthRoutes } from './health.js';
import { startHeartbeat } from './heartbeat.js';
import { createApp } from './http.js';
import { startLeaderboards } from './leaderboards/routes.js';
import type { Log } from './log.js';
import { createMetrics } from './metrics.js';
import { mount } from './mount.js';
import { Players } from './players/players.js';
import { openRedis } from './redis.js';
import { startRooms } from './rooms/rooms.js';
import type { Services } from './services.js';
import { openSite, type SitePlaces } from './site/site.js';
import { startWorkers } from './workers.js';

/** Every move is already stored, so a part that hangs on a database may be left behind. */
const CLOSE_PART_MS = 3000;

/** Where the server keeps its data, and is reached. */
export interface Places extends SitePlaces {
  readonly databaseUrl?: string;
  readonly redisUrl?: string;
  /** In a cluster, where browsers reach this very process. */
  readonly publicAddress?: string;
}

type Closer = () => unknown;

async function start(config: Config, log: Log, places: Places, onClose: (closer: Closer) => void) {
  const site = openSite(config, log, places);
  const database = await openDatabase(places, log);
  onClose(() => database.db.destroy());
  const redis = places.redisUrl ? await openRedis(places.redisUrl, config, log) : null;
  onClose(() => redis?.disconnect());
  const heartbeat = await startHeartbeat(database, !!redis);
  onClose(() => heartbeat.stop());
  const workers = startWorkers(config, log);
  onClose(() => workers.close());
  const basics = { config, log, metrics: createMetrics(), database, redis, workers };
  const services: Services = { ...basics, players: await Players.start(basics) };
  onClose(() => services.players.close());

  const leaderboards = startLeaderboards(services);
  onClose(() => leaderboards.close());
  const rooms = await startRooms(services, places.publicAddress?.replace(/^\w+:\/\/|\/+$/g, ''));
  onClose(() => rooms.close());

  const app = createApp(services, {
    open: [healthRoutes(services, heartbeat), site.routes],
    guarded: [rooms.routes, leaderboards.routes, adminRoutes(services, rooms.admin), site.notFound],
  });
  return {
    attach: (server: Server, path = '/') =>
      onClose(mount(server, path, { request: app, upgrade: rooms.upgrade })),
    metrics: () => services.metrics.registry.metrics(),
  };
}

/** Starts all parts of the server. They close in the opposite order, also when one cannot start. */
export async function openArcade(config: Config, log: Log, places: Places): Promise<ArcadeServer> {
  if (places.redisUrl && !places.databaseUrl) {
    throw new Error('REDIS_URL needs DATABASE_URL: processes share their rooms through Postgres.');
  }
  if (places.redisUrl && !places.publicAddress) {
    throw new Error('REDIS_URL needs PUBLIC_ADDRESS: where browsers reach this very process.');
  }
  const closers: Closer[] = [];
  async function closeParts() {
    for (const closer of closers.reverse()) {
      await within(CLOSE_PART_MS, Promise.resolve(closer())).catch((error: unknown) =>
        log.warn({ reason: String(error) }, 'a part did not close'),
      );
    }
  }
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= closeParts());
  try {
    return { ...(await start(config, log, places, (closer) => closers.push(closer))), close };
  } catch (error) {
    await close();
    throw error;
  }
}
