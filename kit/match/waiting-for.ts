import type { AnyGame } from '../../channels/protocol.js';
import type { Match } from './match.js';

/** Those of these seats that the game waits for. */
export function waitingFor<G extends AnyGame>(
  { rules, state }: Match<G>,
  seats: readonly number[],
) {
  if (rules.online.waitingFor) return rules.online.waitingFor(state);
  if (rules.legal) return seats.filter((seat) => rules.legal!(state, seat).length > 0);
  const { turn } = rules.view(state, null) as { turn?: unknown };
  return seats.filter((seat) => seat === turn);
}
