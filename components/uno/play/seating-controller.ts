import type { ReactiveControllerHost } from 'lit';
import { DEFAULT_SETUP, emptyTable } from '../../../channels/uno-common.js';
import {
  findMove,
  handChanges,
  isMyTurn,
  jumpInCard,
  lastEventId,
  playsOf,
  withDefaults,
  withEarlierEvents,
  withoutSecrets,
  type TableState,
} from '../common/state.js';

const NO_TABLE = withDefaults(emptyTable(DEFAULT_SETUP));

/** Decides whose hand is on the screen: a fixed seat's, the only person's, or each one's in turn. */
export class SeatingController {
  /** A seat, or null for a spectator. Undefined lets the people share the screen. */
  fixed?: number | null;
  /** False in a replay, and while the screen is cut off from its match. */
  offersMoves = true;

  readonly #host: ReactiveControllerHost;
  readonly #views = new Map<number, TableState>();
  /** By seat, the challenged hand that it has put away. */
  readonly #dismissed = new Map<number | null, string>();
  #public = NO_TABLE;
  /** The person who lifted the curtain, and the last event that there was when they did. */
  #holder: number | null = null;
  #liftedAt = 0;
  #lastHolder?: number;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  receive(state: TableState) {
    this.#public = withEarlierEvents(withoutSecrets(state), this.#public);
    if (state.seat === null) return;
    this.#views.set(state.seat, withEarlierEvents(state, this.#views.get(state.seat)));
  }

  /** Forgets every hand, for another round or match. */
  reset() {
    this.#public = NO_TABLE;
    this.#views.clear();
    this.#dismissed.clear();
    this.#lastHolder = undefined;
    this.lower();
  }

  /** Lowers the curtain once it is another person's turn, and the holder has seen everything. */
  lowerIfDue() {
    if ((this.view.phase !== 'playing' || this.#isAnothersTurn) && !this.waitsForDone) this.lower();
  }

  lift() {
    this.#holder = this.#lastHolder = this.#public.turn;
    this.#liftedAt = lastEventId(this.#public);
    this.#host.requestUpdate();
  }

  lower() {
    this.#holder = null;
  }

  /** The player has seen the challenged hand, and whatever else the curtain was waiting for. */
  done() {
    const { seat, challenged } = this.view;
    if (this.waitsForDone) this.lower();
    this.#dismissed.set(seat, JSON.stringify(challenged));
    this.#host.requestUpdate();
  }

  /** All that may be drawn now. */
  get view(): TableState {
    const shared = this.isHotSeat ? this.#holder : this.#people[0];
    const seat = this.fixed === undefined ? shared : this.fixed;
    const view = this.#views.get(seat ?? -1) ?? this.#public;
    return this.offersMoves ? view : { ...view, legal: [] };
  }

  /** Whether nobody plays this match but those at this screen, and bots. */
  get hasEveryone() {
    const { fixed } = this;
    return fixed === undefined || (fixed !== null && this.#people.every((seat) => seat === fixed));
  }

  get isHotSeat() {
    return this.fixed === undefined && this.#people.length > 1;
  }

  get hasCurtain() {
    const { phase, turn } = this.#public;
    return this.isHotSeat && this.#holder === null && phase === 'playing' && this.#views.has(turn);
  }

  /** Whether the holder, whose turn is over, has something to see or do before the curtain falls. */
  get waitsForDone() {
    const { view } = this;
    if (!this.isHotSeat || view.phase !== 'playing' || [null, view.turn].includes(view.seat)) {
      return false;
    }
    const hasNewCards = handChanges(view).some(({ id }) => id > this.#liftedAt);
    const mayJumpIn = !!jumpInCard(view) && this.#isAnothersTurn;
    return hasNewCards || mayJumpIn || !!this.challenged || !!findMove(view, 'call-uno');
  }

  get challenged() {
    const { seat, challenged } = this.view;
    return this.#dismissed.get(seat) === JSON.stringify(challenged) ? null : challenged;
  }

  /** The seat at the near edge of the table. */
  get nearSeat() {
    if (this.hasCurtain) return this.#public.turn;
    // Not a person's seat for a spectator, or the table would turn whenever a bot stands in.
    if (this.fixed === null) return 0;
    return this.view.seat ?? this.#lastHolder ?? this.#people[0] ?? 0;
  }

  /**
   * On a shared screen anyone can reach for Catch, so it acts as the first person who may catch.
   * It waits only when the curtain is about to fall, and offer it.
   */
  get catchMove() {
    const { view } = this;
    const own = findMove(view, 'catch');
    if (own || !this.isHotSeat || (view.seat !== null && this.#isAnothersTurn)) return own;
    const { turn, direction, players } = view;
    for (const step of players.keys()) {
      const next = this.#views.get((turn + step * direction + players.length) % players.length);
      const move = next && findMove(next, 'catch');
      // The screen is in the hands of the one whose cards show, or is on its way to the one on turn.
      if (move && move.target !== (view.seat ?? turn)) return move;
    }
    return undefined;
  }

  /**
   * The view, with the jump-in of a person whose hand is out of sight: it is offered as Catch is.
   * That person cannot see that it leaves them one card, so it calls UNO for them.
   */
  get withJumpIns(): TableState {
    const { view } = this;
    const isOpen =
      view.seat === null || !(isMyTurn(view) || this.#isAnothersTurn || jumpInCard(view));
    const jumper =
      this.isHotSeat && this.offersMoves && isOpen && [...this.#views.values()].find(jumpInCard);
    if (!jumper) return view;
    const plays = playsOf(jumper, jumpInCard(jumper)).map((play) => ({ ...play, uno: true }));
    return { ...view, legal: [...view.legal, ...plays] };
  }

  /** Whether all that is left to the holder is to look at cards that they have drawn. */
  get onlyLooks() {
    const { view } = this;
    const hasChoice = view.legal.some(({ type }) => type !== 'pass');
    const hasDrawn = handChanges(view).at(-1)?.type === 'draw';
    const isDone = this.waitsForDone || (this.isHotSeat && !!findMove(view, 'pass'));
    return isDone && hasDrawn && !hasChoice && !this.challenged;
  }

  /** Any seat that this screen plays for can start the next round. */
  get nextRoundMove() {
    const [anyone = this.view] = this.isHotSeat ? this.#views.values() : [];
    return findMove(anyone, 'next-round');
  }

  get #isAnothersTurn() {
    const { seat, turn } = this.view;
    return seat !== turn && this.#views.has(turn);
  }

  /** A hand-written model may not say who is a bot; then the people are those who get a state. */
  get #people() {
    return this.#public.players.flatMap(({ bot }, seat) =>
      bot === null || (!bot && this.#views.has(seat)) ? seat : [],
    );
  }
}
