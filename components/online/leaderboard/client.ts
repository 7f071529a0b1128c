import { today } from '../../../channels/daily.js';
import {
  LeaderboardError,
  type LeaderboardErrorCode,
  type LeaderboardPage,
  type Period,
  type Receipt,
} from '../../../channels/leaderboard.js';
import { knownKey, playerKey } from '../identity.js';
import { storedName, type Venue } from '../player-store.js';

const READ_TIMEOUT_MS = 10_000;
/** Longer than the server takes to play the longest replay through. */
const SEND_TIMEOUT_MS = 90_000;

export interface PageQuery {
  /** Left out, it is today for a daily board, and else all time. */
  readonly period?: Period;
  /** A board by its id, or else by its options; with neither, the game's first. */
  readonly board?: string;
  readonly options?: object;
  /** For a daily board; by default the player's today. */
  readonly day?: string;
  readonly own?: readonly string[];
}

/** For a refusal that is not the server's own, but a proxy's or a firewall's. */
const codeOfStatus = (status: number): LeaderboardErrorCode =>
  status >= 400 && status < 500 && status !== 408 && status !== 429 ? 'turned-back' : 'unavailable';

async function request<Answer>({ server, game }: Venue, path: string, init: RequestInit) {
  const url = `${server.replace(/^ws/, 'http')}/leaderboards/${encodeURIComponent(game)}${path}`;
  const signal = AbortSignal.timeout(init.body ? SEND_TIMEOUT_MS : READ_TIMEOUT_MS);
  const response = await fetch(url, { ...init, signal }).catch((error) => {
    throw new LeaderboardError('unavailable', `No answer from ${server}: ${String(error)}`);
  });
  const answer = (await response.json().catch(() => null)) as {
    error?: Partial<LeaderboardError>;
  } | null;
  if (response.ok && answer) return answer as Answer;
  const { status } = response;
  // Unlike the server's other limits, this one does not pass with time.
  const code = status === 413 ? 'replay-too-large' : (answer?.error?.code ?? codeOfStatus(status));
  throw new LeaderboardError(code, answer?.error?.message ?? `HTTP ${status} from ${server}`);
}

const headersFor = (token?: string, key?: string): HeadersInit =>
  token || key ? { authorization: token ? `Bearer ${token}` : `Key ${key}` } : {};

/** Someone who has only looked at the board has no key, and stays unknown to the server. */
function read<Answer>(venue: Venue, path: string, query: URLSearchParams, token?: string) {
  const key = token ? undefined : knownKey(venue.server);
  if (key) query.set('name', storedName());
  return request<Answer>(venue, `${path}?${query}`, { headers: headersFor(token, key) });
}

/** Each call rejects with a `LeaderboardError`. Without a signed player's `token`, it is a guest's. */
export const leaderboardClient = {
  page(venue: Venue, { period, board, options, day = today(), own }: PageQuery, token?: string) {
    const query = new URLSearchParams({ day });
    if (period) query.set('period', period);
    if (board) query.set('board', board);
    else if (options) query.set('options', JSON.stringify(options));
    if (own?.length) query.set('own', own.join());
    return read<LeaderboardPage>(venue, '', query, token);
  },
  submit: (venue: Venue, name: string, replay: object, token?: string) =>
    request<Receipt>(venue, '', {
      method: 'POST',
      headers: headersFor(token, token ? undefined : playerKey(venue.server)),
      body: JSON.stringify({ name, replay }),
    }),
  replay: (venue: Venue, id: string, token?: string) =>
    read<object>(venue, `/${encodeURIComponent(id)}`, new URLSearchParams(), token),
};

export type LeaderboardClient = typeof leaderboardClient;
