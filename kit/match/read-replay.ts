import * as v from 'valibot';
import { REPLAY_LIMITS, type Replay, type ReplayErrorCode } from '../../channels/replay.js';
import { quote } from '../rules/game-error.js';
import { isReplayStep, MAX_REPLAY_MS, REPLAY_FORMAT, REPLAY_VERSION } from './move-log.js';
import { parseOr, wholeNumber } from '../rules/schemas.js';

export class ReplayError extends Error {
  constructor(
    readonly code: ReplayErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export const unreadable = (cause: string) =>
  new ReplayError('replay-unreadable', `The replay cannot be read: ${cause}.`);

export const tooLarge = (limit: string) =>
  new ReplayError('replay-too-large', `The replay is too large: the limit is ${limit}.`);

export const tooNew = (what: string, version: number, known: number) =>
  new ReplayError(
    'replay-too-new',
    `The replay's ${what} of version ${version}, newer than this release reads (${known}).`,
  );

const list = () => v.custom<unknown[]>(Array.isArray, 'a list');

const headerSchema = () =>
  v.object({
    version: wholeNumber(1),
    game: v.string(),
    rules: wholeNumber(1),
    options: v.object({ seed: v.string() }),
    freshSeed: v.optional(v.boolean(), false),
    intents: list(),
    steps: list(),
  });

/** Checks a replay's shape and its limits, and plays none of it. Throws a `ReplayError`. */
export function readReplay(input: unknown): Replay {
  const value = typeof input === 'string' ? parseJson(input) : input;
  const { format, version } = (value ?? {}) as Partial<Replay>;
  if (format !== REPLAY_FORMAT) throw unreadable(`its format is not "${REPLAY_FORMAT}"`);
  if (typeof version === 'number' && version > REPLAY_VERSION) {
    throw tooNew('format is', version, REPLAY_VERSION);
  }
  const replay = parseOr(headerSchema(), value, ({ path, value, takes, field }) =>
    unreadable(`${path.join('.')} is ${field ?? `${quote(value)}; it takes ${takes}`}`),
  );
  checkSteps(replay.steps, replay.intents);
  return { format, ...replay, options: { ...(value as Replay).options } } as Replay;
}

function parseJson(text: string): unknown {
  if (text.length > REPLAY_LIMITS.characters) {
    throw tooLarge(`${REPLAY_LIMITS.characters} characters`);
  }
  try {
    // `trim` also takes off a byte order mark.
    return JSON.parse(text.trim());
  } catch {
    throw unreadable('it is cut short, or is not JSON');
  }
}

/** A plain loop, since a schema for each of half a million steps would cost more than the game. */
function checkSteps(steps: unknown[], intents: unknown[]) {
  if (Math.max(steps.length, intents.length) > REPLAY_LIMITS.steps) {
    throw tooLarge(`${REPLAY_LIMITS.steps} steps`);
  }
  let totalMs = 0;
  for (const [index, step] of steps.entries()) {
    if (!isReplayStep(step, intents)) {
      throw unreadable(`step ${index + 1} is not a time and the place of an intent`);
    }
    totalMs += step[0];
  }
  if (totalMs > MAX_REPLAY_MS) throw tooLarge(`${REPLAY_LIMITS.hours} hours of play`);
}
