import type { GameName, Outcome } from '../../../channels/protocol.js';
import type { PredictorMessage } from '../../../channels/real-time.js';
import type { RoomState } from '../../../channels/room.js';
import type { Move } from '../../../kit/match/receipts.js';
import type { Connection } from './connection.js';
import type { RoomMatch } from './match.js';

export interface RoomMove extends Move {
  readonly seat: number;
  readonly byBot?: boolean;
  /** Called once. */
  readonly answer: (outcome: Outcome<GameName>) => void;
}

/** Hosts a room's engine, turn by turn or in real time. */
export interface Referee {
  readonly match: RoomMatch;
  readonly countdown: RoomState['countdown'];
  readonly turn: RoomState['turn'];
  /** The seats that the game waits for. */
  readonly waited: readonly number[];
  /** Whether those seats are a secret, so that each is told only of itself. */
  readonly hasSecretTurns?: boolean;
  /** The seat whose time ran out, while the move that a bot made for it is on show. */
  readonly playedFor: number | null;
  /** Whether a bot plays for this seat's person. */
  isStandIn(seat: number): boolean;
  /** Gives a seat back to a person who had kept running out of time. */
  resume?(seat: number): void;
  submit(move: RoomMove): void | Promise<void>;
  /** Whether this client runs the game itself, and so needs no states. */
  predicts?(connection: Connection): boolean;
  /** Takes such a client's message outside the room's queue, where it would wait for the database. */
  hear?(connection: Connection, message: PredictorMessage): void;
  /** Does one thing whose time has come. Gives whether there may be more. */
  act(): Promise<boolean>;
  /** Sets the deadlines and the bots for the game as it stands. Gives when it must next be called. */
  plan(): number;
  stop(): void;
}
