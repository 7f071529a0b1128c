// What a seat may send, and what it is told. Every host and transport asks here.
import type { AnyGame, Problem } from './protocol.js';
import type { GameOver } from './replay.js';

/** A seat's number; null for the public; undefined for a game's host, which is trusted. */
export type Party = number | null | undefined;

/** What only a game's host may ask, whichever seat the intent names. */
export const HOST_INTENTS: readonly unknown[] = ['save', 'load', 'pause', 'resume', 'continue'];

/**
 * Why this party may not send an intent; null if it may. Without a list of `moves`, as for a model
 * written by hand, every intent that names the seat is its move, but for the host's.
 */
export function forbid(
  party: Party,
  intent: unknown,
  moves?: readonly unknown[],
): Problem<'not-allowed'> | null {
  if (party === undefined) return null;
  if (party === null) return { code: 'not-allowed', message: 'A spectator cannot play.' };
  const { type, seat } = (intent ?? {}) as { type?: unknown; seat?: unknown };
  if (seat === party && (moves ? moves.includes(type) : !HOST_INTENTS.includes(type))) return null;
  return { code: 'not-allowed', message: `Only seat ${party}'s moves are taken from here.` };
}

/** A seat's state says whose it is, whether or not the game's view does. */
export const withSeat = <T extends object>(state: T, seat: number | null): T =>
  seat === null || (state as { seat?: unknown }).seat === seat ? state : { ...state, seat };

/**
 * A replay shows every hand, so the public gets none. It also holds the seed, so a seat gets it
 * only if no later game is dealt from that.
 */
export function resultFor<G extends AnyGame>(party: Party, gameOver: GameOver<G>): GameOver<G> {
  const { replay, ...result } = gameOver;
  const mayWatch = party === undefined || (party !== null && replay?.freshSeed);
  return mayWatch ? gameOver : result;
}
