import type { Line } from '../events.js';
import type { GameName, State, Status } from '../protocol.js';
import { seatOf } from './seat.js';

/** What a model last published. */
interface Latest {
  readonly game: GameName;
  /** By seat. A model publishes the public state first, and then each seat's. */
  readonly states: Map<number | null, State<GameName>>;
  status?: Status;
}

const byChannel = new WeakMap<EventTarget, Set<Latest>>();

/**
 * Follows what a model publishes, so that a join can be answered without the model, whose answer
 * goes to every port. It starts from what another bridge on this channel has heard.
 */
export function followLatest(channel: EventTarget, game: GameName, line: Line<GameName>) {
  const all = byChannel.get(channel) ?? new Set();
  const other = [...all].find((heard) => heard.game === game);
  const latest: Latest = { game, states: new Map(other?.states), status: other?.status };
  byChannel.set(channel, all.add(latest));
  line.signal.addEventListener('abort', () => all.delete(latest), { once: true });

  line.on('state', (state) => {
    if (seatOf(state) === null) latest.states.clear();
    latest.states.set(seatOf(state), state);
  });
  line.on('status', (status) => {
    latest.status = status;
    if (!status.connected) latest.states.clear();
  });
  return latest;
}
