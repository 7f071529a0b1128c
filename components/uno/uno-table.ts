import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { UnoCard, UnoState } from '../../channels/uno.js';
import { Hand, YOUR_TURN } from '../../kit/cards.js';
import {
  asKeyword,
  asNumber,
  EventCursor,
  focusedIn,
  fullScreenButton,
  LazyPart,
  looksOf,
  PlayableView,
  type HostControl,
  type Intent,
  type Line,
  type Refusal,
} from '../../kit/elements.js';
import { cardFace } from './cards/card.js';
import type { Context } from './common/context.js';
import { FocusRequest } from './common/focus-request.js';
import {
  findMove,
  isChoice,
  isMyTurn,
  lastEventId,
  startsAfresh,
  withDefaults,
} from './common/state.js';
import { renderCurtain } from './curtain/curtain.js';
import { HandOver } from './curtain/hand-over.js';
import { pressKey } from './keys.js';
import { UNO_VIEW } from './kind.js';
import { renderMainMenu } from './menu/main-menu.js';
import { MenuController } from './menu/menu-controller.js';
import { renderPage } from './menu/pages.js';
import { newsOf } from './narration/news.js';
import { explain } from './narration/refusals.js';
import { soundsOf } from './narration/sounds.js';
import { renderInterruptions } from './play/actions.js';
import { renderBar } from './play/bar.js';
import { MoveController } from './play/move-controller.js';
import { PopUps } from './play/pop-ups.js';
import { SeatingController } from './play/seating-controller.js';
import { TableMotion } from './play/table-motion.js';
import { renderTable } from './play/table.js';
import { matchResults, renderRoundResults } from './results/results.js';
import type { UnoStrings } from './strings.js';
import { unoTableStyles } from './uno-table.styles.js';

/** A deal, and the most that its opening card can bring about. */
const OPENING_EVENTS = 3;

/**
 * @tagname uno-table
 * @summary Uno for 2 to 10 people and bots, who share the screen behind a curtain.
 *
 * @event {CustomEvent<UnoResult>} game-over - A match was won, on the table's own model: `{ game, score, winner, scores }`.
 *
 * @slot title - Replaces the cards and the name at the top of the main menu.
 * @slot menu - Goes at the foot of the main menu.
 * @slot seat-0 - Goes on the corner of seat 0. So do `seat-1` to `seat-9` on theirs.
 *
 * @csspart stage - Everything.
 * @csspart menu - The main menu.
 * @csspart bar - The strip at the top, with the round and the last move.
 * @csspart seat - The plate with a player's name and score.
 * @csspart on-turn - The seat whose turn it is.
 * @csspart out - A seat that is out of the round.
 * @csspart away - The seat of an online player who is away.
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
 * @csspart moment - A word or a sign that shows large for a second, such as UNO!
 * @csspart face - A player's portrait.
 * @csspart standing - A player's row in the results.
 * @csspart look-picker - The choice of a colour and a face, in New game.
 * @csspart backdrop - What lies behind a dialog, the curtain included.
 * @csspart dialog - A dialog.
 * @csspart button - A button with words.
 * @csspart uno - The UNO button.
 * @csspart catch - The Catch button.
 * @csspart jump-in - The Jump in button.
 * @csspart icon-button - A button with an icon.
 * @csspart mute - The mute button.
 * @csspart full-screen - The Full screen button.
 * @csspart volume - The volume slider, in the menu.
 * @csspart headline - Who won, at the end of a match.
 * @csspart verdict - A new best, at the end of a match.
 * @csspart final-score - The end screen's large score, which Uno leaves out.
 * @csspart detail - How the last round's points add up.
 * @csspart scores - The best score, the streak and the rank, at the end of a match.
 * @csspart offer - A leaderboard's offer to send the score.
 * @csspart daily - The day and the streak of a daily game, on the main menu.
 * @csspart daily-line - The line to share, at the end of a daily game.
 * @csspart copy - The button that copies it.
 * @csspart replay-actions - Watch replay and Share, at the end of a match.
 * @csspart notice - A message about the model, the storage or a bad attribute.
 *
 * @cssproperty [--arcade-felt=#14603f] - The table's cloth.
 * @cssproperty [--arcade-on-felt=#fff] - Text on the cloth.
 * @cssproperty [--arcade-curtain=#7a1626] - The curtain.
 * @cssproperty [--arcade-card=#fffdf7] - The paper of the cards.
 * @cssproperty [--arcade-card-back=#23284a] - The backs of the cards.
 * @cssproperty --arcade-card-back-image - A picture that covers the backs of the cards, as `url(…)`.
 * @cssproperty [--arcade-team-1=#ff9ad5] - The team of the even seats.
 * @cssproperty [--arcade-team-2=#6fe3ff] - The team of the odd seats.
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
  static override styles = unoTableStyles;

  /**
   * Fixes the table to one seat, counted from 0; `none` makes it a spectator's. Without it, the
   * people take turns at the screen, unless the channel itself serves one seat.
   */
  @property() seat?: number | string | null;

  readonly #send = (intent: Intent<'uno'>) => {
    const startsPlay = intent.type === 'new-match' || intent.type === 'continue';
    if (startsPlay && focusedIn(this)) this.engage();
    this.send(intent);
  };

  readonly #focus = new FocusRequest(this);
  readonly #seating = new SeatingController(this);
  readonly #hand = new Hand<UnoCard>(this, cardFace);
  readonly #menus = new MenuController(this, this.#focus, this.#send);
  readonly #forms = new LazyPart(this, async () => {
    const forms = await import('./setup/forms.js');
    this.addStyles(forms.styles);
    return forms;
  });
  readonly #popUps = new PopUps(this);
  readonly #motion = new TableMotion(this);
  readonly #handOver = new HandOver(this, () => this.#finishLooking());
  readonly #byStandIn = new Set<number>();
  readonly #cursor = new EventCursor();
  readonly #moves = new MoveController(this, {
    send: this.#send,
    announce: (news) => this.announce(news),
  });

  /** The round was dealt while this table looked on, so its first events are news too. */
  #justDealt = false;
  /** What the last update showed, to tell what has changed. */
  #shown?: { readonly situation: string; readonly isMyTurn: boolean; readonly step: string };

  constructor() {
    super(UNO_VIEW);
    this.addEventListener('focusin', () => void this.#forms.load(), { once: true });
    this.addEventListener('fullscreenchange', () => this.requestUpdate());
  }

  protected override listen(line: Line<'uno'>) {
    super.listen(line);
    line.on('saved', (save) => this.#menus.saved(save, this.ownerDocument));
    line.on('refused', (refusal) => refusal?.error && this.state && this.#refused(refusal));
  }

  protected override isState(heard: Partial<UnoState>) {
    return typeof heard.phase === 'string';
  }

  protected override receive(heard: UnoState) {
    const state = withDefaults(heard);
    if (this.state && startsAfresh(this.#seating.view, state)) {
      this.#reset();
      this.#justDealt = state.history.length <= OPENING_EVENTS && state.history[0]?.type === 'deal';
    }
    const heardUpTo = this.state ? lastEventId(this.state) : Infinity;
    for (const event of this.status?.standIns?.length ? state.history : []) {
      const isStandIns = this.status!.standIns!.includes(event.seat) && isChoice(event);
      if (isStandIns && event.id > heardUpTo) this.#byStandIn.add(event.id);
    }
    this.#seating.receive(state);
    super.receive(state);
    this.#moves.receive(state);
  }

  protected override forget() {
    super.forget();
    this.#reset();
  }

  protected override visibilityChanged(visible: boolean) {
    super.visibilityChanged(visible);
    if (!visible) this.#popUps.clear();
    // This is heard after the first frame, and New game is then one press away.
    else if (this.state?.phase === 'menu') void this.#forms.load();
  }

  protected override availableControl({ phase }: UnoState): HostControl | null {
    if (this.#menus.holdsPlay) return 'resume';
    if (phase === 'playing' || phase === 'round-over') return 'pause';
    return this.#menus.runsMatch ? 'start' : null;
  }

  protected override performControl(control: HostControl) {
    if (control === 'pause') this.#menus.open('menu');
    else if (control === 'resume') this.#menus.resume();
    else if (this.state?.phase === 'menu') this.#menus.quickStart(this.#context);
    else this.send({ type: 'new-match' });
  }

  protected override keyDown(event: KeyboardEvent) {
    pressKey(event, this.#context, {
      menus: this.#menus,
      moves: this.#moves,
      seating: this.#seating,
      hand: this.#hand,
    });
  }

  protected override willUpdate(changed: PropertyValues) {
    super.willUpdate(changed);
    const fixed = this.#fixedSeat;
    if (fixed !== this.#seating.fixed) {
      this.#seating.fixed = fixed;
      this.#seating.lower();
      this.#menus.runsMatch = fixed === undefined;
      this.#menus.reset();
    }
    this.#seating.offersMoves = !this.status?.cutOff && !this.status?.watching;
    this.#menus.canContinue = !!this.status?.canContinue;
    this.#menus.mayPause = this.status?.seat === undefined && this.#seating.hasEveryone;
    if (!this.state) return;
    this.#menus.followPause(!!this.state.paused);
    this.#seating.lowerIfDue();
    this.#moves.dropStale(this.#seating.withJumpIns);
    // With keys or a screen reader, a look takes as long as it takes.
    const takesTime = this.#menus.isOpen || focusedIn(this)?.matches(':focus-visible');
    this.#handOver.follow(this.#seating.offersMoves && this.#seating.onlyLooks && !takesTime);
    this.#present();
  }

  protected override async getUpdateComplete() {
    const isComplete = await super.getUpdateComplete();
    if (!this.#menus.isOpen || this.#forms.value) return isComplete;
    await this.#forms.settled;
    return super.getUpdateComplete();
  }

  protected override renderGame() {
    const context = this.#context;
    const menus = this.#menus;
    const chooseFile = () => this.renderRoot.querySelector<HTMLElement>('[type=file]')?.click();
    return html`<div class="cloth"></div>
      ${
        context.state.phase === 'menu'
          ? renderMainMenu(context, { menus, chooseFile, daily: this.renderDaily() })
          : this.#renderMatch(context)
      }
      ${renderBar(context, {
        inert: menus.isOpen,
        // A room has its own, which takes in its dialogs.
        switches: [
          this.status?.seat === undefined && !this.watching
            ? fullScreenButton(this.text.fullScreen, this)
            : nothing,
          this.renderMuteButton(),
        ],
        open: (page) => menus.open(page),
      })}
      ${renderPage(context, {
        menus,
        forms: this.#forms,
        form: { changed: () => this.requestUpdate(), focus: this.#focus },
        volume: this.renderVolume(),
      })}
      ${this.#hasBadSeat ? html`<p class="notice" part="notice" role="alert">${this.text.badSeat}</p>` : nothing}`;
  }

  #renderMatch(context: Context) {
    const [seating, moves] = [this.#seating, this.#moves];
    return html`<div class="game" ?inert=${this.#menus.isOpen}>
      ${renderTable(context, { seating, moves, hand: this.#hand, cover: this.#renderCover(context) })}
      ${this.#popUps.render(context)}
    </div>`;
  }

  /** What stands in front of the whole table, if anything does. */
  #renderCover(context: Context) {
    const seating = this.#seating;
    const { phase } = context.state;
    if (phase === 'match-over') {
      return this.renderEndScreen(
        matchResults(context, this.#menus.runsMatch ? this.#send : undefined),
      );
    }
    if (phase !== 'playing') return renderRoundResults(context, seating.nextRoundMove, this.#send);
    if (!seating.hasCurtain) return undefined;
    const lift = () => this.#handOver.hasJustFallen || seating.lift();
    return renderCurtain(context, lift, renderInterruptions(context, seating, this.#moves));
  }

  #finishLooking() {
    const pass = findMove(this.#seating.view, 'pass');
    if (pass) this.#moves.make(pass);
    else this.#seating.done();
  }

  get #context(): Context {
    const state = this.#seating.view;
    const status = this.status ?? {};
    return {
      state,
      status,
      looks: looksOf(
        status,
        state.players.map(({ name }) => name),
      ),
      byStandIn: this.#byStandIn,
      text: this.text,
      number: (value) => this.number(value),
    };
  }

  /** A seat, null for a spectator, or undefined for a screen that the people share. */
  get #fixedSeat() {
    const seat = asNumber(this.seat ?? '');
    return seat === '' ? this.status?.seat : typeof seat === 'number' ? seat : null;
  }

  get #hasBadSeat() {
    const seat = asNumber(this.seat ?? '');
    const { phase, players } = this.#seating.view;
    if (typeof seat === 'number') return phase !== 'menu' && !players[seat];
    return seat !== '' && asKeyword(seat) !== 'none';
  }

  #refused({ intent, error }: Refusal<'uno'>) {
    const { seat, type, card } = (intent ?? {}) as Record<string, unknown>;
    const context = this.#context;
    // Other tables on the channel have refusals of their own.
    if (seat === undefined ? !this.#menus.runsMatch : seat !== context.state.seat) return;
    // The menu opens and shuts whether or not the model can pause.
    if (type === 'pause' || type === 'resume') return;
    if (error.code === 'would-discard') return this.#menus.confirmLoad();
    if (seat === undefined) this.warn(`was refused "${String(type)}" (${error.message})`);
    const reason = explain(
      context,
      error.code,
      context.state.hand.find((held) => held === card),
    );
    if (context.state.phase === 'menu' || this.#menus.isOpen) this.#menus.refused(reason);
    else this.#moves.refused(reason);
  }

  #reset() {
    this.#seating.reset();
    this.#moves.reset();
    this.#menus.reset();
    this.#popUps.clear();
    this.#cursor.reset();
    this.#byStandIn.clear();
    this.#shown = undefined;
  }

  /** Says, sounds and animates what is new, and puts the focus where the next move is. */
  #present() {
    const context = this.#context;
    const { state } = context;
    const { choice } = this.#moves;
    const fresh = this.#cursor.take(state.history);
    const events = this.#justDealt ? state.history : fresh;
    this.#justDealt = false;

    const { phase, seat, turn, top, paused, hand } = state;
    const last = this.#shown;
    const now = (this.#shown = {
      situation: [
        phase,
        seat,
        turn,
        top,
        paused,
        context.status.cutOff,
        this.#seating.hasCurtain,
      ].join(),
      isMyTurn: isMyTurn(state) && !context.status.watching,
      step: [choice?.card, choice?.color, hand, phase].join(),
    });
    // Also when there is nothing to say, since what was said before may name a card in a hand.
    if (this.hasUpdated && (events.length || now.situation !== last?.situation)) {
      this.announce(...newsOf(context, this.#seating, events));
    }

    const hasToMove = now.isMyTurn && events.length > 0;
    if (hasToMove) this.#hand.leaveDeadCard();
    const isInHand = () => focusedIn(this)?.matches('.slot, .stage');
    const keepsFocus = this.#menus.isOpen || context.status.watching;
    if (last && !keepsFocus && (now.step !== last.step || (hasToMove && isInHand()))) {
      this.#focus.toPrimary();
    }

    if (!this.visible || !this.isConnected) return;
    this.#popUps.add(events);
    this.#motion.prepare(context, events);
    this.sound.play(...soundsOf(events, state.stack));
    if (hasToMove && !last?.isMyTurn) this.sound.play(YOUR_TURN);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'uno-table': UnoTable;
  }
}
