import type { ReactiveControllerHost } from 'lit';
import type { UnoCard, UnoColor, UnoMove, UnoState } from '../../../channels/uno.js';
import type { Context } from '../common/context.js';
import { findMove, isMyTurn, lastEventId, playsOf } from '../common/state.js';
import { explain } from '../narration/refusals.js';

interface Outlets {
  readonly send: (move: UnoMove) => void;
  readonly announce: (news: string) => void;
}

export const canCallAhead = (state: UnoState) =>
  state.hand.length === 2 && state.house?.unoPenalty !== 0 && !!findMove(state, 'play');

/** Turns presses into moves, and holds the one that is half made. */
export class MoveController {
  /** A card that waits for its colour, or for the player to swap hands with. */
  choice?: { readonly card: UnoCard; readonly color?: UnoColor };
  /** UNO is to be called with the next play. */
  unoReady = false;
  /** Stands in for the prompt until something happens. */
  hint?: string;

  readonly #host: ReactiveControllerHost;
  readonly #outlets: Outlets;
  /** The view that a draw was sent from, until the card comes. */
  #drawing?: UnoState;
  #moment?: string;

  constructor(host: ReactiveControllerHost, outlets: Outlets) {
    this.#host = host;
    this.#outlets = outlets;
  }

  /** Goes on drawing for a model that answers `untilPlayable` with a single card. */
  receive(state: UnoState) {
    const before = this.#drawing;
    // The same state comes again whenever a view joins.
    if (state.seat !== before?.seat || state.hand.length === before.hand.length) return;
    this.#drawing = undefined;
    if (state.drawsUntilPlayable && !findMove(state, 'play')) this.draw(state);
  }

  /** Drops whatever the game has moved on from. */
  dropStale(state: UnoState) {
    const moment = [
      state.seat,
      state.turn,
      state.top,
      state.hand,
      state.legal.length,
      lastEventId(state),
    ].join();
    if (moment !== this.#moment) this.hint = undefined;
    this.#moment = moment;
    if (!playsOf(state, this.choice?.card).length) this.choice = undefined;
    const mayStillPlay = isMyTurn(state) || findMove(state, 'play');
    if (!mayStillPlay || state.hand.length !== 2) this.unoReady = false;
  }

  reset() {
    this.choice = this.#drawing = this.#moment = undefined;
    this.unoReady = false;
  }

  refused(reason: string) {
    this.#drawing = undefined;
    this.showHint(reason);
  }

  /** Says why a card of the hand cannot be played. */
  explain(context: Context, index: number) {
    const { state, status } = context;
    const code = state.obstacles[index] ?? (isMyTurn(state) ? 'no-match' : 'not-your-turn');
    if (!status.watching) this.showHint(explain(context, code, state.hand[index]));
  }

  /** Plays a card, or asks for the next thing that it needs. */
  play(state: UnoState, card: UnoCard, color?: UnoColor) {
    this.hint = undefined;
    const play = playsOf(state, card).find((move) => !color || move.color === color);
    if (play?.color === color && play?.target === undefined) return this.make(play);
    this.choice = { card, color };
    this.#host.requestUpdate();
  }

  chooseColor(state: UnoState, color: UnoColor) {
    if (this.choice) this.play(state, this.choice.card, color);
    else this.make({ type: 'choose-color', seat: state.seat!, color });
  }

  cancel() {
    this.choice = undefined;
    this.#host.requestUpdate();
  }

  draw(state: UnoState) {
    const move = findMove(state, 'draw');
    this.#drawing = move && state;
    this.make(move && state.drawsUntilPlayable ? { ...move, untilPlayable: true } : move);
  }

  /** Before the play that leaves one card, or after it. A second press does not take it back. */
  callUno(state: UnoState) {
    const move = findMove(state, 'call-uno');
    if (move) return this.make(move);
    this.unoReady = canCallAhead(state);
    this.#host.requestUpdate();
  }

  make(move?: UnoMove) {
    if (!move) return;
    const calls = move.type === 'play' && this.unoReady;
    this.cancel();
    this.#outlets.send(calls ? { ...move, uno: true } : { ...move });
  }

  showHint(hint: string) {
    this.choice = undefined;
    this.hint = hint;
    this.#outlets.announce(hint);
  }
}
