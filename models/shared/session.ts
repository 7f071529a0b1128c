/** All that a model holds: its game's state, and what the kit knows about it. */
export interface Session<S> {
  state: S;
  /** Rises whenever a view would differ. */
  revision: number;
  /** Rises with each new or loaded game. */
  gameNumber: number;
  /** False once an intent has changed the game, and for a model that came from a save. */
  fresh: boolean;
  /** True from when a rule throws, perhaps half-way through a change, until the next game. */
  damaged: boolean;
  /** For a game that leaves `pause` to the kit. */
  paused: boolean;
  /** A stored game that waits for the intent `continue`. */
  offered: S | null;
}

export const createSession = <S>(state: S, fresh: boolean): Session<S> => ({
  state,
  revision: 0,
  gameNumber: 0,
  fresh,
  damaged: false,
  paused: false,
  offered: null,
});

export function beginNextGame(session: Session<unknown>) {
  session.gameNumber++;
  session.damaged = session.paused = false;
  session.offered = null;
}
