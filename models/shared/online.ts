import type * as v from 'valibot';
import type { Grace, OnlineHooks } from '../../channels/model-hooks.js';
import type { Entrant, OnlineSetup } from '../../channels/definition.js';
import type { GameName, Intent } from '../../channels/protocol.js';
import type { AnyRules } from './model.js';
import type { Session } from './session.js';

/** What an online room needs to know of a game. Two players who take turns need none of it. */
export interface OnlineRules<G extends GameName, S, Options extends v.ObjectEntries> {
  /** By default 2. */
  readonly minSeats?: number;
  /** By default `minSeats`. */
  readonly maxSeats?: number;
  /** The options that a room's host may set; by default none. List none that decides a secret. */
  readonly hostOptions?: readonly (keyof Options & string)[];
  /** The options that put these players in their seats. They override the host's. */
  seating?(players: readonly Entrant[]): object;
  /** The number of teams, or 0, by the host's options. Seat `n` is in team `n % teams`. */
  teams?(options: Readonly<Record<string, unknown>>): number;
  /** The seats that the game waits for. By default, those with a `legal` move, or the view's `turn`. */
  waitingFor?(state: S): readonly number[];
  /** Between rounds, the move that starts the next. From a player, it says that they are ready. */
  nextRound?(state: S): Intent<G> | null;
  /** A moment that one seat gets before this move of another counts. */
  grace?(state: S, move: Intent<G>): Grace | null;
  /** A move that must follow this one, and that the server makes at once to save a round trip. */
  followUp?(state: S, move: Intent<G>): Intent<G> | null;
}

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
  };
}
