import type { Server } from 'node:http';

/** What a config module takes, and what the command takes from its flags and environment. */
export interface ArcadeSettings {
  /** The folder of the SQLite file; `arcade-data` by default. */
  data?: string;
  /** A folder to serve in place of the ready arcade. */
  public?: string;
  /** `postgres://…`, in place of SQLite. */
  databaseUrl?: string;
  /** `redis://…`, for a cluster. */
  redisUrl?: string;
  /** In a cluster, where browsers reach this very process, with the arcade's path. */
  publicAddress?: string;
  logLevel?: string;
  /** A config module. The settings given here take the place of its own. */
  configFile?: string;
  [setting: string]: unknown;
}

export interface ArcadeServer {
  /** Takes the requests and sockets under `path`, before the server's own listeners see them. */
  attach(server: Server, path?: string): void;
  /** The metrics, in Prometheus's text format. */
  metrics(): Promise<string>;
  /** Hands the path back, stores every room, and ends all threads, timers and connections. */
  close(): Promise<void>;
}

/** Opens the data, and rejects with the cause if a setting cannot work. */
export function createArcadeServer(settings?: ArcadeSettings): Promise<ArcadeServer>;
