import type { GameName } from '../../channels/protocol.js';
import type { Recording } from './recording.js';

/** One game: its state, and where it came from. */
export interface Run<S> {
  state: S;
  /** Null if the game cannot be replayed, as when it came from a save. */
  recording: Recording<GameName> | null;
  /** For a daily game, its day. */
  day: string | null;
}

/** All that a model holds: its game, and what the kit knows about it. */
export interface Session<S> extends Run<S> {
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
  offered: Run<S> | null;
}

export const savedRun = <S>(state: S): Run<S> => ({ state, recording: null, day: null });

export const createSession = <S>(run: Run<S>, fresh: boolean): Session<S> => ({
  ...run,
  revision: 0,
  gameNumber: 0,
  fresh,
  damaged: false,
  paused: false,
  offered: null,
});

export function beginNextGame<S>(session: Session<S>, run: Partial<Run<S>>) {
  Object.assign(session, run);
  session.gameNumber++;
  session.damaged = session.paused = false;
  session.offered = null;
}
