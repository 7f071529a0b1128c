import type { OnlineHooks } from '../../channels/model-hooks.js';
import type { OnlineSetup } from '../../channels/definition.js';
import type { GameName } from '../../channels/protocol.js';
import type { AnyRules } from './rules.js';
import type { Session } from '../match/session.js';

export function onlineSetup<G extends GameName, S>({ online = {} }: AnyRules<G, S>): OnlineSetup {
  const { minSeats = 2, maxSeats = minSeats, hostOptions = [] } = online;
  return {
    minSeats,
    maxSeats,
    hostOptions,
    seating: (players) => online.seating?.(players) ?? {},
    teams: (options) => online.teams?.(options) ?? 0,
  };
}

export function onlineHooks<G extends GameName, S>(
  rules: AnyRules<G, S>,
  session: Session<S>,
): OnlineHooks<G> {
  const { online } = rules;
  return {
    waitingFor(seats) {
      const { state } = session;
      if (online?.waitingFor) return online.waitingFor(state);
      if (rules.legal) return seats.filter((seat) => rules.legal!(state, seat).length > 0);
      const { turn } = rules.view(state, null) as { turn?: unknown };
      return seats.filter((seat) => seat === turn);
    },
    legal: (seat) => rules.legal?.(session.state, seat) ?? [],
    nextRound: () => online?.nextRound?.(session.state) ?? null,
    grace: (move) => online?.grace?.(session.state, move) ?? null,
    followUp: (move) => online?.followUp?.(session.state, move) ?? null,
    sharedView: (seat) => online?.sharedView?.(session.state, seat),
  };
}
