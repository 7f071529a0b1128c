import type { GameDefinition } from '../../../channels/definition.js';
import type { DefinedModel } from '../../../channels/model.js';
import type { GameName } from '../../../channels/protocol.js';

/** A seat that sees something which the public does not. */
export interface Hand {
  readonly seat: number;
  /** Where the state has `players` with names. */
  readonly name?: string;
  readonly isPerson: boolean;
}

interface SeatedState {
  readonly seat?: unknown;
  readonly players?: readonly { readonly name?: unknown }[];
}

/** A seat's own number and moves are no secret: a board game has those too. */
const secretsIn = (state: object) => JSON.stringify({ ...state, seat: null, legal: null });

/** `seats()` leaves the bots out, so every seat that the game could have is asked for its state. */
export function handsOf(model: DefinedModel<GameName>, { online }: GameDefinition): Hand[] {
  const people = model.seats();
  const open = secretsIn(model.view(null));
  const count = Math.max(online.maxSeats, ...people.map((seat) => seat + 1));
  return Array.from({ length: count }, (_, seat) => model.view(seat) as SeatedState).flatMap(
    (state, seat) => {
      if (state.seat !== seat || secretsIn(state) === open) return [];
      const name = state.players?.[seat]?.name;
      return { seat, isPerson: people.includes(seat), ...(typeof name === 'string' && { name }) };
    },
  );
}
