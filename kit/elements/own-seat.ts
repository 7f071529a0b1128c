import type { Status } from '../../channels/protocol.js';

interface SeatedState {
  readonly seat?: number | null;
  /** The seat on turn, or all that are. */
  readonly turn?: number | readonly number[] | null;
}

/**
 * For a game with secrets. A channel carries the public state and then each person's, and this
 * picks the one to draw: that of the channel's seat or, where people share a screen, of one on turn.
 */
export class OwnSeat {
  #shown: number | null = null;
  /** The seats that had a state after the public one before last, and after the last. */
  #earlier: number[] = [];
  #heard: number[] = [];

  /** Call it with every state. */
  takes({ seat = null, turn }: SeatedState, status: Status | null) {
    if (status?.seat !== undefined) return seat === status.seat;
    if (seat === null) [this.#earlier, this.#heard] = [this.#heard, []];
    else this.#heard.push(seat);

    const people = [...this.#earlier, ...this.#heard];
    const onTurn = people.filter((each) => [turn].flat().includes(each));
    const wanted = onTurn.length ? onTurn : people;
    if (!wanted.includes(this.#shown!)) this.#shown = wanted[0] ?? null;
    return seat === this.#shown;
  }
}
