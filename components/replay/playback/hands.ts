import type { DefinedModel } from '../../../kit/rules/definition.js';
import type { GameName } from '../../../channels/protocol.js';

/** A seat that sees something which the public does not. */
export interface Hand {
  readonly seat: number;
  /** From the option `players`, or else from the state's. */
  readonly name?: string;
  readonly isPerson: boolean;
}

interface SeatedState {
  readonly seat?: unknown;
  readonly players?: readonly { readonly name?: unknown }[];
}

/** A seat's own number and moves are no secret: a board game has those too. */
const secretsIn = (state: object) =>
  JSON.stringify({ ...state, seat: undefined, legal: undefined });

/** `seats()` leaves the bots out, so every seat that the game could have is asked for its state. */
export function handsOf(model: DefinedModel<GameName>): Hand[] {
  // Its seats see the same game, each from its own side.
  if (model.rules.online.predict) return [];
  const people = model.seats();
  const open = secretsIn(model.view(null));
  const most = model.match().players.length || model.rules.online.maxSeats;
  const count = Math.max(most, ...people.map((seat) => seat + 1));
  return Array.from({ length: count }, (_, seat) => model.view(seat) as SeatedState).flatMap(
    (state, seat) => {
      if (state.seat !== seat || secretsIn(state) === open) return [];
      const name = model.match().players[seat]?.name ?? state.players?.[seat]?.name;
      return { seat, isPerson: people.includes(seat), ...(typeof name === 'string' && { name }) };
    },
  );
}
