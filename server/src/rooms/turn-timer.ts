import type { RoomState } from '../../../channels/room.js';
import { now } from './match.js';

/** After this many timeouts in a row, a bot stands in until the person acts. */
const TIMEOUTS_TO_IDLE = 2;

export const deadlineIn = (durationMs: number) => ({ endsAt: now() + durationMs, durationMs });

/** Times the people on turn, and knows who keeps running out of time. */
export class TurnTimer {
  turn: RoomState['turn'] = null;
  readonly #timeouts = new Map<number, number>();
  /** The seats that have moved since `follow`, and so have a new turn if they are waited for. */
  readonly #moved = new Set<number>();

  isIdle(seat: number) {
    return (this.#timeouts.get(seat) ?? 0) >= TIMEOUTS_TO_IDLE;
  }

  isOverdue(seat: number) {
    return !!this.turn?.seats.includes(seat) && this.turn.endsAt <= now();
  }

  /** The person is there. */
  resume(seat: number) {
    this.#timeouts.delete(seat);
  }

  /** A person who is in the middle of a turn gets the whole time again for the rest. */
  personMoved(seat: number) {
    this.#moved.add(seat);
  }

  /** A stand-in has played a turn to its end. */
  standInMoved(seat: number) {
    if (this.isOverdue(seat)) this.#timeouts.set(seat, (this.#timeouts.get(seat) ?? 0) + 1);
    this.#moved.add(seat);
  }

  /** Where several seats move at once, those who are left keep the time that all began with. */
  follow(seats: readonly number[], seconds: number) {
    const { turn } = this;
    const goesOn =
      turn?.durationMs === seconds * 1000 &&
      seats.every((seat) => turn.seats.includes(seat) && !this.#moved.has(seat));
    this.#moved.clear();
    if (!seconds || !seats.length) this.turn = null;
    else if (!goesOn) this.turn = { seats, ...deadlineIn(seconds * 1000) };
    else if (seats.length < turn.seats.length) this.turn = { ...turn, seats };
  }
}
