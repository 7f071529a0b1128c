import type { Redis } from 'ioredis';
import type { Config } from './config.js';
import type { Database } from './database/database.js';
import type { Log } from './log.js';
import type { Metrics } from './metrics.js';
import type { Players } from './players/players.js';
import type { Workers } from './workers.js';

/** What every part of the server is given. */
export interface Services {
  readonly config: Config;
  readonly log: Log;
  readonly metrics: Metrics;
  readonly database: Database;
  /** Null outside a cluster. */
  readonly redis: Redis | null;
  readonly players: Players;
  readonly workers: Workers;
}
