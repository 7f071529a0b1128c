import type { ErrorRequestHandler } from 'express';
import { LeaderboardError, type LeaderboardErrorCode } from '../../../channels/leaderboard.js';
import { Refusal } from '../refusal.js';

const STATUS: Partial<Record<LeaderboardErrorCode, number>> = {
  'not-yet': 403,
  'not-ranked': 404,
  'no-such-entry': 404,
  removed: 410,
};

export const noSuchEntry = () =>
  new LeaderboardError('no-such-entry', 'There is no entry with that id.');

export const asRefusals: ErrorRequestHandler = (error, _request, _response, next) =>
  next(
    error instanceof LeaderboardError
      ? new Refusal(error.code, error.message, STATUS[error.code])
      : error,
  );
