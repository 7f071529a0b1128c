import { html, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { Line } from '../../channels/events.js';
import type { Intent } from '../../channels/protocol.js';
import type { UnoState } from '../../channels/uno.js';
import { asKeyword, asNumber } from '../shared/attributes.js';
import { dialogStyles } from '../shared/dialog.js';
import { EventCursor } from '../shared/event-cursor.js';
import { focusedIn } from '../shared/focus-controller.js';
import { PlayableView } from '../shared/playable-view.js';
import { themeStyles } from '../shared/theme.styles.js';
import { cardStyles } from './card.styles.js';
import { setCssNumbers } from './css-numbers.js';
import { dialogsStyles } from './dialogs.styles.js';
import { feltStyles } from './felt.styles.js';
import { Flights } from './flights.js';
import { Hand } from './hand.js';
import { handStyles } from './hand.styles.js';
import { pressKey } from './keys.js';
import { UNO_VIEW } from './kind.js';
import { Menus } from './menus.js';
import { menusStyles } from './menus.styles.js';
import { Moves } from './moves.js';
import { explain } from './narration.js';
import { newsOf } from './news.js';
import { PopUps } from './pop-ups.js';
import { download } from './save-files.js';
import { isMyTurn, type Scene, type Table } from './scene.js';
import { Seating } from './seating.js';
import { sheetStyles } from './sheet.styles.js';
import { soundsOf, YOUR_TURN } from './sounds.js';
import { isSequel, withDefaults } from './states.js';
import { ignoreStrayClicks } from './stray-clicks.js';
import type { UnoStrings } from './strings.js';
import { renderBar, renderTable } from './table.js';
import { tableStyles } from './uno-table.styles.js';

/** A deal, and the most that its opening card can bring about. */
const OPENING_EVENTS = 3;

const replacesMatch = (intent: unknown) =>
  ['load', 'new-match'].includes((intent as Intent | null)?.type as string);

/**
 * @tagname uno-table
 * @summary Uno for 2 to 10 people and bots, who share the screen behind a curtain.
 *
 * @event {CustomEvent<UnoResult>} game-over - A match was won, on the table's own model: `{ game, score, winner, scores }`.
 *
 * @slot title - Replaces the cards and the name at the top of the main menu.
 * @slot menu - Goes at the foot of the main menu.
 *
 * @csspart stage - Everything.
 * @csspart menu - The main menu.
 * @csspart bar - The strip at the top, with the round and the last move.
 * @csspart seat - A player's name, cards and score.
 * @csspart on-turn - The seat whose turn it is.
 * @csspart ring - The ring that shows the colour and the direction.
 * @csspart draw-pile - The draw pile, which is a button.
 * @csspart discard-pile - The discard pile.
 * @csspart stack - The running total of a stack.
 * @csspart prompt - The line that says what to do.
 * @csspart actions - The row of buttons above the hand.
 * @csspart hand - The hand.
 * @csspart card - The face of a card.
 * @csspart card-back - The back of a card.
 * @csspart log - The move log, and the summary on the curtain.
 * @csspart pop-up - A passing message, such as a missed turn.
 * @csspart backdrop - What lies behind a dialog, the curtain included.
 * @csspart dialog - A dialog.
 * @csspart button - A button with words.
 * @csspart uno - The UNO button.
 * @csspart catch - The Catch button.
 * @csspart icon-button - A button with an icon.
 * @csspart mute - The mute button.
 * @csspart notice - A message about the model, the storage or a bad attribute.
 *
 * @cssproperty [--arcade-felt=#14603f] - The table's cloth.
 * @cssproperty [--arcade-on-felt=#fff] - Text on the cloth.
 * @cssproperty [--arcade-curtain=#7a1626] - The curtain.
 * @cssproperty [--arcade-card=#fffdf7] - The paper of the cards.
 * @cssproperty [--arcade-card-back=#23284a] - The backs of the cards.
 * @cssproperty --arcade-red - Red cards.
 * @cssproperty --arcade-yellow - Yellow cards.
 * @cssproperty --arcade-green - Green cards.
 * @cssproperty --arcade-blue - Blue cards.
 * @cssproperty --arcade-surface - The background of dialogs.
 * @cssproperty --arcade-text - Text in dialogs.
 * @cssproperty --arcade-accent - The main button, and the seat on turn.
 * @cssproperty --arcade-on-accent - Text on the accent.
 * @cssproperty --arcade-focus - The focus ring.
 * @cssproperty --arcade-radius - The rounding of corners.
 * @cssproperty --arcade-font - The font family.
 */
export class UnoTable extends PlayableView<'uno', UnoStrings> {
  static override properties: PropertyDeclarations = { seat: {} };

  static override styles = [
    themeStyles,
    dialogStyles,
    cardStyles,
    sheetStyles,
    tableStyles,
    feltStyles,
    handStyles,
    dialogsStyles,
    menusStyles,
  ];

  /**
   * Fixes the table to one seat, counted from 0; `none` makes it a spectator's. Without it, the
   * people take turns at the screen.
   * @attr
   */
  declare seat?: number | string | null;

  readonly #table: Table = {
    send: (intent) => this.send(intent),
    update: (news) => (news ? this.announce(news) : this.requestUpdate()),
    focusOn: (selector = '') => {
      this.#wantedFocus = selector;
      this.requestUpdate();
    },
    find: (selector) => this.renderRoot.querySelector(selector),
    save: () => {
      this.#awaitsSave = true;
      this.send({ type: 'save' });
    },
  };

  readonly #seating = new Seating(this.#table);
  readonly #moves = new Moves(this.#table);
  readonly #hand = new Hand();
  readonly #menus = new Menus(this.#table);
  readonly #popUps = new PopUps(this);
  readonly #flights = new Flights(this);
  readonly #cursor = new EventCursor();
  #wantedFocus?: string;
  #awaitsSave = false;
  /** Intents to replace the match, by anyone on the channel, that have not been refused. */
  #replacements = 0;
  #heard = false;
  #justDealt = false;
  /** What the last update showed, to tell what is news. */
  #shown?: { readonly situation: string; readonly isMyTurn: boolean; readonly step: string };

  constructor() {
    super(UNO_VIEW);
  }

  protected override listen(line: Line<'uno'>) {
    super.listen(line);
    line.on('intent', (intent) => replacesMatch(intent) && this.#replacements++);
    line.on('saved', (save) => {
      if (this.#awaitsSave) download(save, this.ownerDocument);
      this.#awaitsSave = false;
    });
    line.on('refused', (refusal) => {
      if (!refusal?.error || !this.state) return;
      if (replacesMatch(refusal.intent)) this.#replacements--;
      this.#awaitsSave = false;
      // Other tables on the channel have refusals of their own.
      const mover = (refusal.intent as { seat?: unknown } | null)?.seat;
      if (mover === undefined ? !this.#menus.runsMatch : mover !== this.#seating.view.seat) return;
      const reason = explain(this.text, refusal.error);
      if (this.state.phase === 'menu' || this.#menus.isOpen) this.#menus.problem = reason;
      else this.#moves.refused(reason);
      this.requestUpdate();
    });
  }

  protected override receive(heard: UnoState) {
    const state = withDefaults(heard);
    if (this.state && !isSequel(this.state, state)) {
      this.#seating.clear();
      this.#startOver();
      this.#justDealt = state.history.length <= OPENING_EVENTS;
    }
    this.#heard = true;
    this.#seating.hear(state);
    super.receive(state);
    this.#moves.hear(state);
  }

  protected override forget() {
    super.forget();
    this.#seating.clear();
    this.#startOver();
    this.#replacements = 0;
  }

  protected override visibilityChanged(visible: boolean) {
    super.visibilityChanged(visible);
    if (!visible) this.#popUps.clear();
  }

  protected override willUpdate(changed: PropertyValues) {
    super.willUpdate(changed);
    if (changed.has('seat')) {
      const seat = asNumber(this.seat ?? '');
      this.#seating.fixed = seat === '' ? undefined : typeof seat === 'number' ? seat : null;
      this.#menus.runsMatch = seat === '';
      this.#seating.lower();
      this.#menus.closeAll();
    }
    this.#menus.canContinue = !!this.status?.canContinue;
    // A save of this very moment looks like no change, and still lowers the curtain.
    if (this.#heard) {
      if (this.#replacements > 0) this.#startOver();
      this.#replacements = 0;
    }
    this.#heard = false;
    if (this.state) this.#present();
  }

  protected override update(changed: PropertyValues) {
    super.update(changed);
    // Before the controllers' turn, since they measure and focus.
    setCssNumbers(this.renderRoot);
    if (!this.hasUpdated) ignoreStrayClicks(this.renderRoot);
  }

  protected override updated(changed: PropertyValues) {
    super.updated(changed);
    const selector = this.#wantedFocus;
    this.#wantedFocus = undefined;
    if (selector === undefined || !focusedIn(this)) return;
    this.#table.find(selector || '[data-primary]:not(:disabled, [inert] *)')?.focus();
  }

  protected override keyDown(event: KeyboardEvent) {
    pressKey(event, this.#scene);
  }

  protected override renderGame() {
    const scene = this.#scene;
    const { state, text } = scene;
    const { fixed } = this.#seating;
    const isSeat = fixed === undefined || state.phase === 'menu' || state.players[fixed ?? -1];
    const isBadSeat = fixed === null ? asKeyword(this.seat) !== 'none' : !isSeat;
    return html`${state.phase === 'menu' ? this.#menus.renderMain(scene) : renderTable(scene)}
    ${renderBar(scene, this.renderMuteButton())} ${this.#menus.renderPage(scene)}
    ${isBadSeat ? html`<p class="notice" part="notice" role="alert">${text.badSeat}</p>` : ''}`;
  }

  get #scene(): Scene {
    return {
      state: this.#seating.view,
      text: this.text,
      number: (value) => this.number(value),
      table: this.#table,
      seating: this.#seating,
      moves: this.#moves,
      hand: this.#hand,
      menus: this.#menus,
      popUps: this.#popUps,
    };
  }

  #startOver() {
    this.#seating.lower();
    this.#moves.clear();
    this.#menus.closeAll();
    this.#popUps.clear();
    this.#cursor.reset();
    this.#shown = undefined;
  }

  /** Settles whose hand is showing, and only then says, sounds and animates what is new. */
  #present() {
    this.#seating.settle();
    const scene = this.#scene;
    const { state, seating, moves } = scene;
    moves.settle(state);
    const fresh = this.#cursor.take(state.history);
    const events = this.#justDealt ? state.history : fresh;
    this.#justDealt = false;

    const last = this.#shown;
    const now = (this.#shown = {
      situation: [state.phase, state.seat, state.turn, state.top, seating.hasCurtain].join(),
      isMyTurn: isMyTurn(state),
      step: [moves.choice?.card, moves.choice?.color, state.hand, state.phase].join(),
    });
    // Also when there is nothing to say, since what was said before may name a card in a hand.
    if (this.hasUpdated && (events.length || now.situation !== last?.situation)) {
      this.announce(...newsOf(scene, events));
    }
    if (last && now.step !== last.step && !this.#menus.isOpen) this.#wantedFocus ??= '';
    if (state.seat === null || (state.drawn && now.step !== last?.step)) this.#hand.forgetPlace();
    if (!this.visible || !this.isConnected) return;
    this.#popUps.add(events);
    this.#flights.prepare(events, state);
    this.sound.play(...soundsOf(events));
    if (events.length && now.isMyTurn && !last?.isMyTurn) this.sound.play(YOUR_TURN);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'uno-table': UnoTable;
  }
}
