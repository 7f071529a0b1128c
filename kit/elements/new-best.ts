import type { Status } from '../../channels/protocol.js';

/** Whether this score is above the best that there was before its game. */
export const isNewBest = (score: number | null | undefined, status: Status | null) =>
  score != null && status?.toBeat != null && !status.watching && score > status.toBeat;
