import { readFileSync } from 'node:fs';
import { register } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as v from 'valibot';
import { checkPrediction } from '../../kit/rules/check-prediction.js';
import type { GameDefinition } from '../../kit/rules/definition.js';
import { debris } from '../../models/debris/debris.js';
import { messageOf } from '../../kit/rules/intents.js';
import { simon } from '../../models/simon/simon.js';
import { uno } from '../../models/uno/uno.js';
import { makeBoards, type Boards } from './leaderboards/boards.js';
import { playerSettings } from './players/settings.js';
import { siteSettings } from './site/settings.js';
import { parseOrigin } from './origins.js';

const BUILT_IN_GAMES = [simon, debris, uno] as unknown as GameDefinition[];

/** The boards of a config that lists none. */
const USUAL_BOARDS = [
  ...['normal', 'easy', 'hard'].flatMap((difficulty) => [
    { game: 'debris', options: { difficulty } },
    { game: 'debris', options: { difficulty, endless: true } },
  ]),
  { game: 'debris', options: { daily: true } },
  { game: 'simon', options: { mode: 'morse' } },
  { game: 'simon', options: { mode: 'classic' } },
  { game: 'simon', options: { daily: true } },
];

export const isPlayedInRooms = ({ moves }: GameDefinition) => moves.length > 0;

const count = (byDefault: number, least = 1) => {
  const takes = `takes a whole number from ${least}`;
  return v.optional(v.pipe(v.number(takes), v.integer(takes), v.minValue(least, takes)), byDefault);
};

const seconds = (byDefault: number) => {
  const takes = 'takes a number of seconds above 0';
  return v.optional(v.pipe(v.number(takes), v.finite(takes), v.gtValue(0, takes)), byDefault);
};

/** An object with these fields and no others. */
const section = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject(entries, ({ expected }) =>
    expected === 'never'
      ? `is no setting; there are ${Object.keys(entries).join(', ')}`
      : 'takes an object',
  );

const limitsSchema = section({
  messageBytes: count(4096, 256),
  messagesPerSecond: count(100),
  requestsPerSecond: count(200),
  roomsPerHour: count(100),
  guessesPerMinute: count(40),
  roomsPerProcess: count(5000),
  spectators: count(50, 0),
  idleSeconds: seconds(24 * 60 * 60),
  standInSeconds: seconds(10),
  countdownSeconds: seconds(20),
  replayBytes: count(4_000_000),
  scoresPerHour: count(1200),
  waitingReplays: count(32),
});

const ORIGIN = 'takes an origin such as "https://example.org", or "file://", or "*"';

const originSchema = v.pipe(v.string(ORIGIN), v.transform(parseOrigin), v.string(ORIGIN));

// By its shape, since a game from outside brings its own copy of the kit.
const gameSchema = v.custom<GameDefinition>(
  (game) => v.is(v.object({ name: v.string(), create: v.function(), rules: v.object({}) }), game),
  'takes what defineGame gives, from this release of the kit',
);

const boardSchema = section({
  game: v.pipe(v.string('takes the name of a game'), v.trim(), v.toLowerCase()),
  options: v.optional(v.record(v.string(), v.unknown(), 'takes an object'), {}),
  title: v.optional(v.string('takes text')),
});

const SECRET = 'takes a secret of at least 16 characters';

const configSchema = section({
  origins: v.optional(v.array(originSchema, 'takes a list')),
  games: v.optional(v.array(gameSchema, 'takes a list'), []),
  leaderboards: v.optional(v.array(boardSchema, 'takes a list')),
  ...siteSettings,
  ...playerSettings,
  /** Lets its bearer use `/admin`. */
  adminToken: v.optional(v.pipe(v.string(SECRET), v.trim(), v.minLength(16, SECRET))),
  /** The number of proxies in front of the server. */
  proxies: count(0, 0),
  limits: v.optional(limitsSchema, {}),
  /** Options of `tls.connect`, for a `rediss://` address. */
  redisTls: v.optional(v.record(v.string(), v.unknown(), 'takes an object')),
});

/** What a config module exports. */
export type Settings = v.InferInput<typeof configSchema>;

export type Limits = v.InferOutput<typeof limitsSchema>;

export interface Config extends Omit<v.InferOutput<typeof configSchema>, 'games' | 'leaderboards'> {
  /** The module's path, if there is one. */
  readonly path: string | undefined;
  /** The kit's own and the config's, by name. */
  readonly games: ReadonlyMap<string, GameDefinition>;
  readonly boards: Boards;
  /** What a thread loads the same games and boards from. */
  readonly forThreads: {
    readonly path: string | undefined;
    readonly overrides: Settings;
    /** Those that came as objects, which cannot cross to a thread. */
    readonly missingGames: readonly string[];
  };
}

/** The module's default export or, without one, its named exports. */
async function importSettings(path: string): Promise<unknown> {
  try {
    // The hook costs a thread, which a config of plain settings is spared.
    if (/\b(import|from)\b/.test(readFileSync(path, 'utf8'))) {
      register('./kit-resolver.js', import.meta.url);
    }
    const module = (await import(pathToFileURL(path).href)) as { default?: unknown };
    return module.default ?? { ...module };
  } catch (cause) {
    throw new Error(`The config ${path} cannot be loaded: ${messageOf(cause)}`, { cause });
  }
}

/** `overrides` take the place of the module's own settings. An error names the setting at fault. */
export async function loadConfig(file: string | undefined, overrides: Settings): Promise<Config> {
  const path = file === undefined ? undefined : resolve(file);
  const own = path ? await importSettings(path) : {};
  const parsed = v.safeParse(
    configSchema,
    typeof own === 'object' ? { ...own, ...overrides } : own,
  );
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const setting = v.getDotPath(issue) ?? 'default';
    throw new Error(`In ${path ?? 'the settings'}, "${setting}" ${issue.message}.`);
  }
  const { leaderboards: listed, ...settings } = parsed.output;
  const games = new Map([...BUILT_IN_GAMES, ...settings.games].map((game) => [game.name, game]));
  settings.games.forEach(checkPrediction);
  const ownGames: string[] = settings.games.map(({ name }) => name);
  const leaderboards = listed ?? USUAL_BOARDS.filter(({ game }) => !ownGames.includes(game));

  const missingGames = overrides.games ? ownGames : [];
  const inThreads = {
    limits: settings.limits,
    leaderboards: leaderboards.filter(({ game }) => !missingGames.includes(game)),
  };
  const forThreads = { path, overrides: inThreads, missingGames };
  return { ...settings, path, games, boards: makeBoards(leaderboards, games), forThreads };
}
