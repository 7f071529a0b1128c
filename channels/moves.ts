/** What only a game's host may ask, whichever seat the intent names. */
const HOST_INTENTS: readonly unknown[] = ['save', 'load', 'pause', 'resume', 'continue'];

/**
 * Whether an intent is a move that `seat` makes for itself. Without a list of `moves`, as for a
 * model written by hand, every intent that names the seat is one, but for the host's.
 */
export function isMoveOf(intent: unknown, seat: number, moves?: readonly unknown[]) {
  const { type, seat: named } = (intent ?? {}) as { type?: unknown; seat?: unknown };
  return named === seat && (moves ? moves.includes(type) : !HOST_INTENTS.includes(type));
}
