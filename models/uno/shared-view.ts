// A room compares each view with the last, and with the public one. It skips the objects they share.
import type { UnoEvent, UnoState } from '../../channels/uno.js';
import type { Match } from './match.js';
import { toSeat, type Happening, type Round } from './round.js';
import { seenBy } from './seen-events.js';
import { matchOnTable, type Session } from './session.js';
import { menuOf, secretsOf, tableOf, viewOf } from './view.js';

/** What the views of a round have in common. */
interface Parts {
  readonly menu: UnoState;
  readonly histories: Map<number | null, UnoEvent[]>;
}

const partsByRound = new WeakMap<Round, Parts>();

const mayShowCards = (viewer: number, { type, seat }: Happening) =>
  type === 'draw' ? seat === viewer : type === 'swap' || type === 'rotate';

/** The history as `viewer` saw it, made of the same event objects at every call. */
function historyOf({ round, firstEventId }: Match, viewer: number | null, { histories }: Parts) {
  // A history only grows, until a long one loses its start.
  if (histories.get(viewer)?.[0]?.id !== firstEventId) histories.set(viewer, []);
  const seen = histories.get(viewer)!;
  for (let index = seen.length; index < round.history.length; index++) {
    const event = round.history[index]!;
    const isOwn = viewer === null || mayShowCards(viewer, event);
    const common = isOwn ? undefined : histories.get(null)?.[index];
    const id = firstEventId + index;
    seen.push(common?.id === id ? common : seenBy(viewer, event, id));
  }
  return [...seen];
}

export function sharedView(session: Session, viewer: number | null, publicView?: UnoState) {
  const match = matchOnTable(session);
  if (!match) return viewOf(session, viewer);
  const { round } = match;
  if (!partsByRound.has(round)) {
    partsByRound.set(round, { menu: menuOf(session.setup), histories: new Map() });
  }
  const parts = partsByRound.get(round)!;
  const seat = toSeat(round, viewer);
  return Object.assign(
    { ...(publicView ?? parts.menu) },
    !publicView && tableOf(match),
    { paused: session.paused, history: historyOf(match, seat, parts) },
    seat !== null && secretsOf(match, seat),
  );
}
