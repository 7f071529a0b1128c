import { isMoveOf } from '../moves.js';
import type { GameName, Refusal, Status } from '../protocol.js';
import type { GameOver } from '../replay.js';

/** What may cross a bridge. With no seat, everything; with `null`, what a spectator may see. */
export function seatFilter(seat: number | null | undefined, moves?: readonly string[]) {
  const trusted = seat === undefined;
  const isOwnMove = (intent: unknown) => seat != null && isMoveOf(intent, seat, moves);
  return {
    trusted,
    intent: (intent: unknown) => trusted || isOwnMove(intent),
    state: (state: object) => trusted || [seat, null].includes(seatOf(state)),
    refused: ({ intent, error }: Refusal<GameName>) =>
      trusted || isOwnMove(intent) || error.code === 'unsupported-protocol',
    status: (status: Status): Status => (trusted ? status : { ...status, seat }),
    /** A replay holds the seed, which would give away any later game that is dealt from it. */
    gameOver({ replay, ...result }: GameOver): GameOver {
      return replay && (trusted || replay.freshSeed) ? { ...result, replay } : result;
    },
  };
}

/** Whose view a state is; null for the public one. */
export const seatOf = (state: object) => (state as { seat?: number | null }).seat ?? null;
