import type { Refusal } from '../protocol.js';

/** A list of what may pass, so that an intent added later is kept out until it is put here. */
const MOVES = 'play draw pass accept challenge choose-color call-uno catch next-round'.split(' ');

interface Seated {
  readonly seat?: unknown;
  readonly type?: unknown;
}

/** What may cross a bridge. With no seat, everything; with `null`, what a spectator may see. */
export function seatFilter(seat: number | null | undefined) {
  const trusted = seat === undefined;
  const isOwnMove = (intent: unknown) =>
    seat !== null &&
    (intent as Seated | null)?.seat === seat &&
    MOVES.includes((intent as Seated).type as string);
  return {
    intent: (intent: unknown) => trusted || isOwnMove(intent),
    state: (state: object) =>
      trusted || [seat, null].includes(((state as Seated).seat ?? null) as null),
    saved: () => trusted,
    refused: ({ intent, error }: Refusal) =>
      trusted || isOwnMove(intent) || error.code === 'unsupported-protocol',
  };
}
