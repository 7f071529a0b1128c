import type { UnoCard, UnoColor, UnoMove, UnoState } from '../../channels/uno.js';
import { cardName } from './card.js';
import { explain } from './narration.js';
import { findMove, isMyTurn, playsOf, type Scene, type Table } from './scene.js';
import { lastEventId } from './states.js';

/** Turns presses into moves, and holds the one that is half made. */
export class Moves {
  /** A wild that waits for its colour, or for a partner. */
  choice?: { readonly card: UnoCard; readonly color?: UnoColor };
  /** UNO is to be called with the next play. */
  unoReady = false;
  /** The key of the card that one tap has raised. */
  raised?: string;
  /** Stands in for the prompt until something happens. */
  hint?: string;

  readonly #table: Table;
  /** The view that a draw was sent from, until the card comes. */
  #drawing?: UnoState;
  #moment?: string;

  constructor(table: Table) {
    this.#table = table;
  }

  hear(state: UnoState) {
    // The same state comes again whenever a view joins.
    if (state.seat !== this.#drawing?.seat || state.hand.length === this.#drawing.hand.length)
      return;
    this.#drawing = undefined;
    if (state.drawsUntilPlayable) this.draw(state);
  }

  /** Drops whatever the game has moved on from. */
  settle(state: UnoState) {
    const moment = [state.seat, state.turn, state.top, state.hand, lastEventId(state)].join();
    if (moment !== this.#moment) this.hint = this.raised = undefined;
    this.#moment = moment;
    if (!playsOf(state, this.choice?.card).length) this.choice = undefined;
    if (!isMyTurn(state) || state.hand.length !== 2) this.unoReady = false;
  }

  clear() {
    this.choice = this.#drawing = this.#moment = undefined;
    this.unoReady = false;
  }

  refused(reason: string) {
    this.#drawing = undefined;
    this.#table.update((this.hint = reason));
  }

  /** A finger can miss among overlapping cards, so its first tap only raises one. */
  pressCard({ state, text }: Scene, index: number, key: string, byTouch: boolean) {
    const card = state.hand[index]!;
    const [play] = playsOf(state, card);
    const raises = byTouch && state.hand.length > 1 && this.raised !== key;
    this.choice = this.hint = undefined;
    this.raised = raises ? key : undefined;
    if (!play) {
      const obstacle = state.obstacles[index] ?? (isMyTurn(state) ? 'no-match' : 'not-your-turn');
      this.hint = explain(text, { code: obstacle, message: '' });
    } else if (raises) this.hint = text.tapAgain(cardName(text, card));
    else if (play.color) this.choice = { card };
    else this.make(play);
    this.#table.update(this.hint);
  }

  chooseColor(state: UnoState, color: UnoColor) {
    const { choice } = this;
    if (!choice) return this.make({ type: 'choose-color', seat: state.seat!, color });
    const play = playsOf(state, choice.card).find((move) => move.color === color);
    if (play?.target === undefined) return this.make(play);
    this.choice = { ...choice, color };
    this.#table.update();
  }

  cancel() {
    this.choice = undefined;
    this.#table.update();
  }

  draw(state: UnoState) {
    const move = findMove(state, 'draw');
    this.#drawing = move && state;
    this.make(move);
  }

  /** Before the play that leaves one card, or after it. */
  callUno(state: UnoState) {
    const move = findMove(state, 'call-uno');
    if (move) return this.make(move);
    this.unoReady = !this.unoReady && canCallAhead(state);
    this.#table.update();
  }

  make(move?: UnoMove) {
    if (!move) return;
    const calls = move.type === 'play' && this.unoReady;
    this.cancel();
    this.#table.send(calls ? { ...move, uno: true } : { ...move });
  }
}

export const canCallAhead = (state: UnoState) =>
  state.hand.length === 2 && !!findMove(state, 'play');
