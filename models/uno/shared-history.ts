import type { UnoEvent } from '../../channels/uno.js';
import type { Match } from './match.js';
import type { Happening, Round } from './round.js';
import { seenBy } from './seen-events.js';

const seenInRound = new WeakMap<Round, Map<number | null, UnoEvent[]>>();

const mayShowCards = (viewer: number, { type, seat }: Happening) =>
  type === 'draw' ? seat === viewer : type === 'swap' || type === 'rotate';

/** The history as `viewer` saw it, made of the same event objects at every call. */
export function sharedHistory(match: Match, viewer: number | null): UnoEvent[] {
  const { round, firstEventId } = match;
  const byViewer = seenInRound.get(round) ?? new Map<number | null, UnoEvent[]>();
  seenInRound.set(round, byViewer);
  // A history only grows, until a long one loses its start.
  if (byViewer.get(viewer)?.[0]?.id !== firstEventId) byViewer.set(viewer, []);
  const seen = byViewer.get(viewer)!;
  for (let index = seen.length; index < round.history.length; index++) {
    const event = round.history[index]!;
    const isOwn = viewer === null || mayShowCards(viewer, event);
    const common = isOwn ? undefined : byViewer.get(null)?.[index];
    const id = firstEventId + index;
    seen.push(common?.id === id ? common : seenBy(viewer, event, id));
  }
  return [...seen];
}
