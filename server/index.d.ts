import type { Server } from 'node:http';
import type { ConnectionOptions } from 'node:tls';

/** What a config module exports. */
export interface ArcadeConfig {
  /** The ready arcade's name. */
  title?: string;
  /** The sites whose pages may use the server, such as `https://example.org`; or `file://`, or `*`. */
  origins?: string[];
  /** The number of proxies in front of the server. */
  proxies?: number;
  /** Games beside Simon, Space Debris and Uno. */
  games?: ArcadeGame[];
  /** By a game's name, what shows it in the ready arcade. */
  views?: Record<string, GameView>;
  /** In place of the usual boards of Simon and Space Debris. */
  leaderboards?: Board[];
  /** How the tokens of your site's login are checked. */
  identity?: Identity;
  /** Replaces the built-in check of a guest's name. False refuses it with `bad-name`. */
  checkName?: (name: string) => boolean | Promise<boolean>;
  /** Called at least once for each finished match and accepted score. */
  onResult?: (finished: FinishedGame) => unknown;
  /** Lets its bearer moderate. At least 16 characters. */
  adminToken?: string;
  limits?: Limits;
  /** For a `rediss://` URL. */
  redisTls?: ConnectionOptions;
}

/** A config, and what the command takes from its flags and environment. */
export interface ArcadeSettings extends ArcadeConfig {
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
  /** `debug`, `info` (the default), `warn`, `error` or `silent`. */
  logLevel?: string;
  /** A config module. The settings given here take the place of its own. */
  configFile?: string;
}

/** What `defineGame` returns. */
export interface ArcadeGame {
  readonly name: string;
  readonly rules: object;
  create(options: never): object;
}

export interface GameView {
  tag: string;
  /** One bundled file that defines `tag`: a URL, or a path from the config. */
  script: string | URL;
  title?: string;
  about?: string;
}

export interface Board {
  game: string;
  /** The options with which a run counts here. */
  options?: Record<string, unknown>;
  title?: string;
}

/** Either `secret` or `jwks`. */
export interface Identity {
  /** At least 16 characters. */
  secret?: string;
  /** The URL of a JSON Web Key Set, or the set itself. */
  jwks?: string | URL | { keys: object[] };
  issuer?: string | string[];
  audience?: string | string[];
  /** Keeps guests out. */
  required?: boolean;
}

export interface FinishedGame {
  /** The same each time that this game is reported. */
  readonly id: string;
  readonly game: string;
  /** By seat. A bot has no id, and nor has someone who has been erased. */
  readonly players: readonly { readonly id: string | null; readonly name: string }[];
  readonly result: { readonly score: number; readonly [field: string]: unknown };
  readonly replay: object | null;
}

/** The manual's page about the server has their defaults. */
export interface Limits {
  messageBytes?: number;
  replayBytes?: number;
  messagesPerSecond?: number;
  requestsPerSecond?: number;
  roomsPerHour?: number;
  scoresPerHour?: number;
  guessesPerMinute?: number;
  roomsPerProcess?: number;
  waitingReplays?: number;
  spectators?: number;
  idleSeconds?: number;
  standInSeconds?: number;
  countdownSeconds?: number;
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
