// A room compares each view with the last, and with the public one. It skips the objects they share.
import type { UnoEvent, UnoSetup, UnoState } from '../../channels/uno.js';
import type { Match } from './match.js';
import { toSeat, type Happening, type Round } from './round.js';
import { seenBy } from './seen-events.js';
import { matchOnTable, type Session } from './session.js';
import { menuOf, secretsOf, tableOf, viewOf } from './view.js';

/** What the views of a round have in common. */
interface Parts {
  readonly menu: UnoState;
  readonly firstEventId: number;
  /** As the public saw it. */
  history: UnoEvent[];
  /** By seat, the events of which it saw more. */
  readonly secrets: UnoEvent[][];
}

const partsByRound = new WeakMap<Round, Parts>();

const mayShowCards = (viewer: number, { type, seat }: Happening) =>
  type === 'draw' ? seat === viewer : type === 'swap' || type === 'rotate';

function partsOf({ round, firstEventId }: Match, setup: UnoSetup) {
  let parts = partsByRound.get(round);
  // A history only grows, until a long one loses its start.
  if (parts?.firstEventId !== firstEventId) {
    parts = { menu: menuOf(setup), firstEventId, history: [], secrets: round.hands.map(() => []) };
    partsByRound.set(round, parts);
  }
  const { history, secrets } = parts;
  const news = round.history.slice(history.length).map((event, index) => {
    const id = firstEventId + history.length + index;
    secrets.forEach((own, seat) => mayShowCards(seat, event) && own.push(seenBy(seat, event, id)));
    return seenBy(null, event, id);
  });
  if (news.length) parts.history = history.concat(news);
  return parts;
}

function historyOf({ history, secrets, firstEventId }: Parts, seat: number | null) {
  if (seat === null) return history;
  const seen = [...history];
  for (const event of secrets[seat]!) seen[event.id - firstEventId] = event;
  return seen;
}

export function sharedView(session: Session, viewer: number | null, publicView?: UnoState) {
  const match = matchOnTable(session);
  if (!match) return viewOf(session, viewer);
  const parts = partsOf(match, session.setup);
  const seat = toSeat(match.round, viewer);
  return Object.assign(
    { ...(publicView ?? parts.menu) },
    !publicView && tableOf(match),
    { paused: session.paused, history: historyOf(parts, seat) },
    seat !== null && secretsOf(match, seat),
  );
}
