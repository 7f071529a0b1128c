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

/** Simon's two boards, and one player. Like the server, it works a score out from the replay. */
export function fakeLeaderboard(names = NAMES, ownName?: string): LeaderboardClient {
  const others = names.map((name, at) => ({ id: name, name, score: 24 - 2 * at }));
  const sent: { id: string; name: string; score: number; board: string; replay: object }[] = [];

  const bestOn = (board: string) =>
    sent.filter((entry) => entry.board === board).sort((a, b) => b.score - a.score)[0];

  function ranked(board: string, count: number) {
    const rows = [...others.slice(0, count), bestOn(board) ?? []].flat();
    return rows
      .sort((a, b) => b.score - a.score)
      .map(({ id, name, score }) => {
        return { id, name, score, rank: 1 + rows.filter((row) => row.score > score).length };
      });
  }

  return {
    async page(_venue, { period = 'all', options, own = [], ...query }) {
      const board = query.board ?? (options as { mode?: string } | undefined)?.mode ?? 'morse';
      const rows = ranked(board, ROWS_IN[period]);
      const best =
        rows.find(({ id }) => id === bestOn(board)?.id || [ownName, ...own].includes(id)) ?? null;
      return { boards: BOARDS, board, period, rows: rows.slice(0, 10), own: best };
    },
    async submit(_venue, name, replay) {
      const verdict = verify(replay);
      if (!verdict.ok) throw new LeaderboardError(verdict.error.code, verdict.error.message);
      const [id, board] = [`entry-${sent.length}`, `${verdict.options.mode}`];
      const { score } = verdict.result;
      sent.push({ id, name, board, replay, score });
      const row = ranked(board, ROWS_IN.all).find((each) => each.id === bestOn(board)!.id)!;
      return { ...row, id, score, best: row.score, board, period: 'all', isNew: true, isOwn: true };
    },
    async replay(_venue, id) {
      const entry = sent.find((each) => each.id === id);
      if (!entry) throw new LeaderboardError('no-such-entry', 'The sample rows have no replays.');
      return entry.replay;
    },
  };
}
