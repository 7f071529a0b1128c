// A leaderboard with no server, for stories and for the browser tests.
import { LeaderboardError, type Board } from '../../channels/leaderboard.js';
import type { LeaderboardClient } from '../../components/online/leaderboard/client.js';
import { verify } from '../../models/index.js';

const NAMES = 'Ann Bo Cy Di Eve Flo Gus Hal Ida Jo Kit Lou'.split(' ');
const ROWS_IN = { day: 3, week: 7, all: NAMES.length };

const BOARDS: Board[] = [
  { id: 'morse', options: {} },
  { id: 'classic', options: { mode: 'classic' } },
];

/** Simon's two boards. Like the server, it works a score out from the replay. */
export function fakeLeaderboard(names = NAMES): LeaderboardClient {
  const others = names.map((name, at) => ({ id: name, name, score: 24 - 2 * at }));
  const sent: { id: string; name: string; score: number; board: string; replay: object }[] = [];

  function ranked(board: string, count: number) {
    const rows = [...others.slice(0, count), ...sent.filter((entry) => entry.board === board)];
    return rows
      .sort((a, b) => b.score - a.score)
      .map(({ id, name, score }) => {
        return { id, name, score, rank: 1 + rows.filter((row) => row.score > score).length };
      });
  }

  return {
    async page(_venue, { period, options, own = [], ...query }) {
      const board = query.board ?? (options as { mode?: string } | undefined)?.mode ?? 'morse';
      const rows = ranked(board, ROWS_IN[period]);
      const best = rows.find(({ id }) => own.includes(id)) ?? null;
      return { boards: BOARDS, board, period, rows: rows.slice(0, 10), own: best };
    },
    async submit(_venue, name, replay) {
      const verdict = verify(replay);
      if (!verdict.ok) throw new LeaderboardError(verdict.error.code, verdict.error.message);
      const [id, board] = [`entry-${sent.length}`, `${verdict.options.mode}`];
      sent.push({ id, name, board, replay, score: verdict.result.score });
      return { ...ranked(board, ROWS_IN.all).find((row) => row.id === id)!, board, isNew: true };
    },
    async replay(_venue, id) {
      const entry = sent.find((each) => each.id === id);
      if (!entry) throw new LeaderboardError('no-such-entry', 'The sample rows have no replays.');
      return entry.replay;
    },
  };
}
