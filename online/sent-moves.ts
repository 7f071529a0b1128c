/** More than a socket can swallow in the seconds before it counts as lost. */
const MOST_KEPT = 100;

/** A client's latest moves. A socket may die without a word, and take some of them with it. */
export class SentMoves {
  count = 0;
  readonly #moves = new Map<number, Uint8Array>();

  /** `send` gets the move's number, and gives the bytes that it sent. */
  add(send: (count: number) => Uint8Array) {
    this.#moves.set(this.count + 1, send(this.count + 1));
    this.#moves.delete(++this.count - MOST_KEPT);
  }

  refused(count: number | undefined) {
    if (count) this.#moves.delete(count);
  }

  /** Those after the last that the server has made, in order. */
  after(made: number) {
    return [...this.#moves].flatMap(([count, bytes]) => (count > made ? [bytes] : []));
  }

  clear() {
    this.#moves.clear();
  }
}
