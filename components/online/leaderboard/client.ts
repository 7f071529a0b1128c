import {
  LeaderboardError,
  type LeaderboardPage,
  type Period,
  type Receipt,
} from '../../../channels/leaderboard.js';
import type { Venue } from '../player-store.js';

/** Longer than the server takes to play the longest replay through. */
const TIMEOUT_MS = 90_000;

export interface PageQuery {
  readonly period: Period;
  /** A board by its id, or else by its options; with neither, the game's first. */
  readonly board?: string;
  readonly options?: object;
  readonly own?: readonly string[];
}

async function request<Answer>({ server, game }: Venue, path: string, body?: object) {
  const url = `${server.replace(/^ws/, 'http')}/leaderboards/${encodeURIComponent(game)}${path}`;
  let response: Response;
  let answer: unknown;
  try {
    // A body goes as plain text, which needs no preflight.
    const sending = body && { method: 'POST', body: JSON.stringify(body) };
    response = await fetch(url, { ...sending, signal: AbortSignal.timeout(TIMEOUT_MS) });
    answer = await response.json();
  } catch (error) {
    throw new LeaderboardError('unavailable', `No answer from ${server}: ${String(error)}`);
  }
  if (response.ok) return answer as Answer;
  const { error } = (answer ?? {}) as { error?: Partial<LeaderboardError> };
  // Unlike the server's other limits, this one does not pass with time.
  const code = response.status === 413 ? 'replay-too-large' : (error?.code ?? 'unavailable');
  throw new LeaderboardError(code, error?.message ?? `HTTP ${response.status}`);
}

/** Each call rejects with a `LeaderboardError`. */
export const leaderboardClient = {
  page(venue: Venue, { period, board, options, own }: PageQuery) {
    const query = new URLSearchParams({ period });
    if (board) query.set('board', board);
    else if (options) query.set('options', JSON.stringify(options));
    if (own?.length) query.set('own', own.join());
    return request<LeaderboardPage>(venue, `?${query}`);
  },
  submit: (venue: Venue, name: string, replay: object) =>
    request<Receipt>(venue, '', { name, replay }),
  replay: (venue: Venue, id: string) => request<object>(venue, `/${encodeURIComponent(id)}`),
};

export type LeaderboardClient = typeof leaderboardClient;
