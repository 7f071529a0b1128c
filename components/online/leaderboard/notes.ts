// What the player is told of a score that was sent.
import type { LeaderboardErrorCode, Receipt } from '../../../channels/leaderboard.js';
import type { LeaderboardStrings } from './strings.js';

/** A function of the words, so that it follows a change of language. */
export type Note = (text: LeaderboardStrings) => string;

const REFUSALS: Partial<Record<LeaderboardErrorCode, Note>> = {
  'not-ranked': (text) => text.notRanked,
  'wrong-day': (text) => text.wrongDay,
  'identity-required': (text) => text.signIn,
  banned: (text) => text.banned,
};

export const noteOfFailure = (code: LeaderboardErrorCode, isKept: boolean): Note =>
  isKept ? (text) => text.kept : (REFUSALS[code] ?? ((text) => text.refused));

export const noteOfReceipt =
  ({ isOwn, score, best, rank, period }: Receipt): Note =>
  (text) => {
    if (!isOwn) return text.alreadyThere;
    const say = best > score ? text.bestStands : period === 'day' ? text.sentDaily : text.sent;
    return say(best.toLocaleString(text.locale), rank.toLocaleString(text.locale));
  };
