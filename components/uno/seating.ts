import type { UnoState } from '../../channels/uno.js';
import { findMove, type Table } from './scene.js';
import { handChanges, lastEventId, withoutSecrets } from './states.js';

/** Decides whose hand is on the screen: a fixed seat's, the only person's, or each one's in turn. */
export class Seating {
  /** A seat, or null for a spectator. Undefined lets the people share the screen. */
  fixed?: number | null;

  readonly #table: Table;
  readonly #views = new Map<number, UnoState>();
  /** By seat, the challenged hand that it has put away. */
  readonly #dismissed = new Map<number | null, string>();
  #public!: UnoState;
  /** The person who lifted the curtain, and the last event that there was when they did. */
  #holder: number | null = null;
  #liftedAt = 0;
  #lastHolder?: number;

  constructor(table: Table) {
    this.#table = table;
  }

  hear(state: UnoState) {
    this.#public = withoutSecrets(state);
    if (state.seat !== null) this.#views.set(state.seat, state);
  }

  /** For another round or match: nothing that was heard holds any longer. */
  clear() {
    this.#views.clear();
    this.#dismissed.clear();
    this.#lastHolder = undefined;
    this.lower();
  }

  /** Lowers the curtain once it is another person's turn, and the holder has seen everything. */
  settle() {
    const { seat, turn, phase } = this.view;
    const isOver = phase !== 'playing' || (seat !== turn && this.#views.has(turn));
    if (isOver && !this.waitsForDone) this.lower();
  }

  lift() {
    this.#holder = this.#lastHolder = this.#public.turn;
    this.#liftedAt = lastEventId(this.#public);
    this.#table.update();
  }

  lower() {
    this.#holder = null;
  }

  /** The player has seen the challenged hand, and whatever else the curtain was waiting for. */
  done() {
    const { seat, challenged } = this.view;
    if (this.waitsForDone) this.lower();
    this.#dismissed.set(seat, JSON.stringify(challenged));
    this.#table.update();
  }

  /** All that may be drawn now. */
  get view(): UnoState {
    const shared = this.isHotSeat ? this.#holder : this.#people[0];
    return this.#views.get((this.fixed === undefined ? shared : this.fixed) ?? -1) ?? this.#public;
  }

  get isHotSeat() {
    return this.fixed === undefined && this.#people.length > 1;
  }

  get hasCurtain() {
    const { phase, turn } = this.#public;
    return this.isHotSeat && this.#holder === null && phase === 'playing' && this.#views.has(turn);
  }

  get waitsForDone() {
    const { view } = this;
    if (!this.isHotSeat || view.phase !== 'playing' || [null, view.turn].includes(view.seat)) {
      return false;
    }
    const hasNewCards = handChanges(view).some(({ id }) => id > this.#liftedAt);
    return hasNewCards || !!this.challenged || !!findMove(view, 'call-uno');
  }

  get challenged() {
    const { seat, challenged } = this.view;
    return this.#dismissed.get(seat) === JSON.stringify(challenged) ? null : challenged;
  }

  /** The seat at the near edge of the table. */
  get nearSeat() {
    if (this.hasCurtain) return this.#public.turn;
    return this.view.seat ?? this.#lastHolder ?? this.#people[0] ?? 0;
  }

  /** With no hand showing, it is the next person who catches. */
  get catchMove() {
    const { seat, turn, direction, players } = this.view;
    if (!this.isHotSeat || seat !== null) return findMove(this.view, 'catch');
    for (const step of players.keys()) {
      const next = this.#views.get((turn + step * direction + players.length) % players.length);
      const move = next && findMove(next, 'catch');
      if (move || this.hasCurtain) return move;
    }
    return undefined;
  }

  /** Any seat that this screen plays for can start the next round. */
  get nextRoundMove() {
    const [anyone = this.view] = this.isHotSeat ? this.#views.values() : [];
    return findMove(anyone, 'next-round');
  }

  /** A hand-written model may not say who is a bot; then the people are those who get a state. */
  get #people() {
    return this.#public.players.flatMap(({ bot }, seat) =>
      bot === null || (!bot && this.#views.has(seat)) ? seat : [],
    );
  }
}
