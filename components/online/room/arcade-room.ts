import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { RoomState } from '../../../channels/room.js';
import { createRoom, joinRoom } from '../../../online/client.js';
import { dialogStyles } from '../../../kit/elements/dialog.js';
import { holdsFocus } from '../../../kit/elements/focus-controller.js';
import { claimKey } from '../../../kit/elements/keys.js';
import { pageAddress } from '../../../kit/elements/page-address.js';
import { themeStyles } from '../../../kit/elements/theme.styles.js';
import { VisibilityController } from '../../../kit/elements/visibility-controller.js';
import { controlStyles } from '../controls.js';
import { isolate } from '../names.js';
import { OnlineElement } from '../online-element.js';
import { deadlineOf, fullScreenButton, isMyTurn, isRunningOut, renderBar } from './bar.js';
import { DeadlineController, secondsLeft } from './deadline.js';
import { confirmDialog, connectionDialog, roomDialog, sitDialog } from './dialogs.js';
import { EntryForm } from './entry-form.js';
import { renderEntry } from './entry.js';
import { Invite } from './invite.js';
import { renderLobby, renderRematch } from './lobby.js';
import { lobbyStyles } from './lobby.styles.js';
import { matchStyles } from './match.styles.js';
import { newsOf } from './news.js';
import { explain } from './problems.js';
import { Reactions } from './reactions.js';
import { type Scene, type Sheet } from './scene.js';
import { RoomSession, type RoomClient } from './session.js';
import { GameOptions } from './settings.js';
import { roomStrings, type RoomStrings } from './strings.js';

/**
 * @tagname arcade-room
 * @summary Plays a turn-based game online: a lobby, and then the channel of the views inside it.
 *
 * @event {CustomEvent<Result>} game-over - A match has ended. The detail is the game's result.
 *
 * @slot - The game's views, which are shown during a match.
 * @slot title - Replaces the picture and the game's name on the first screen.
 *
 * @csspart stage - Everything.
 * @csspart menu - The first screen, and the form for a name and a code.
 * @csspart lobby - The screen before a match.
 * @csspart panel - A box of the lobby or the form.
 * @csspart invite - The panel with the code and the link.
 * @csspart code - The room's code.
 * @csspart qr - The QR code.
 * @csspart players - The panel that lists the players.
 * @csspart player - A row of that list.
 * @csspart options - The panel round the game's own form.
 * @csspart timer-setting - The panel that sets the turn timer.
 * @csspart footer - The strip with Start, or with Rematch.
 * @csspart bar - The strip above a match.
 * @csspart timer - The time left for a turn, or until the next round.
 * @csspart reactions - The picker of reactions.
 * @csspart reaction - A reaction that someone has sent.
 * @csspart backdrop - What lies behind a dialog.
 * @csspart dialog - A dialog.
 * @csspart field - A text field or a drop-down list.
 * @csspart button - A button with words.
 * @csspart icon-button - A button with an icon.
 * @csspart notice - A message about something that failed.
 *
 * @cssproperty --arcade-surface - The background.
 * @cssproperty --arcade-text - Text.
 * @cssproperty --arcade-accent - The main button, and the timer.
 * @cssproperty --arcade-on-accent - Text on the accent.
 * @cssproperty --arcade-red - A player's badge, faults, and a timer that is running out.
 * @cssproperty --arcade-yellow - A player's badge.
 * @cssproperty --arcade-green - A player's badge.
 * @cssproperty --arcade-blue - A player's badge.
 * @cssproperty --arcade-focus - The focus ring.
 * @cssproperty --arcade-radius - The rounding of corners.
 * @cssproperty --arcade-font - The font family.
 */
export class ArcadeRoom extends OnlineElement<RoomStrings> {
  static override styles = [themeStyles, dialogStyles, controlStyles, lobbyStyles, matchStyles];

  /** The page that invitations lead to. By default, this one, without its query. */
  @property() link?: string | null;

  /** The game's options that a new room starts with. Its host can change them. */
  @property({ attribute: false }) options?: object | null;

  /**
   * Tests and stories put a room with no server here.
   * @internal
   */
  client: RoomClient = { createRoom, joinRoom };

  /** Undefined on the first screen. */
  @state() private form?: EntryForm;
  @state() private sheet?: Sheet;

  readonly #session = new RoomSession(this, {
    client: () => this.client,
    changed: (before, now) => this.#roomChanged(before, now),
    reacted: (reaction) => {
      this.#reactions.show(reaction);
      this.announce(`${isolate(reaction.name)}: ${this.text.reactions[reaction.reaction]}`);
    },
    invited: (code) => (this.form = new EntryForm(this, this.#session, code)),
    warn: (problem) => this.warn(problem),
  });
  readonly #reactions = new Reactions(this);
  readonly #invite = new Invite(this, (news) => this.announce(news));
  readonly #gameOptions = new GameOptions();
  #isInSight = false;
  #wasInPlay = false;
  #hadFocus = false;
  #wasHurried = false;

  constructor() {
    super(roomStrings);
    new VisibilityController(this, (visible) => (this.#isInSight = visible));
    new DeadlineController(this, () => this.#session.state && deadlineOf(this.#session.state));
  }

  /** Focuses the game during a match, and otherwise the control that the player most likely wants. */
  override focus(options?: FocusOptions) {
    super.focus(options);
    if (this.#isInPlay) this.#view?.focus(options);
  }

  protected override createRenderRoot() {
    const root = super.createRenderRoot();
    root.addEventListener('keydown', (event) => this.#keyDown(event as KeyboardEvent));
    return root;
  }

  protected override willUpdate(changed: PropertyValues) {
    super.willUpdate(changed);
    if (changed.has('game') || changed.has('server')) this.form = undefined;
    if (this.isConnected) this.#session.useVenue(this.venue);
    this.#hadFocus = holdsFocus(this);
    this.#warnOfTime();
  }

  protected override updated(changed: PropertyValues) {
    super.updated(changed);
    // The views are outside this shadow root, so the focus is handed to them and taken back here.
    const hasMoved = this.#isInPlay !== this.#wasInPlay;
    this.#wasInPlay = this.#isInPlay;
    if (hasMoved && this.#hadFocus) this.focus({ preventScroll: true });
  }

  protected override renderStage() {
    const session = this.#session;
    const { text } = this;
    if (session.state) {
      return this.#renderRoom({ state: session.state, text, session, open: this.#open });
    }
    return renderEntry({
      text,
      session,
      game: this.venue?.game,
      options: this.options ?? undefined,
      form: this.form,
      ask: (code) => {
        session.clearProblem();
        this.form = new EntryForm(this, session, code);
      },
      back: () => this.#back(),
    });
  }

  #renderRoom(scene: Scene) {
    const { state, text, session } = scene;
    const dialog = connectionDialog(scene) ?? this.#renderSheet(scene);
    const problem = !this.form && state.connection === 'connected' && session.problem;
    return html`${
      state.phase === 'lobby'
        ? renderLobby(scene, {
            invite: this.#invite.render(scene, this.#page),
            options: this.#gameOptions.render(scene, this.#view?.strings),
            fullScreen: fullScreenButton(scene, this),
            isCovered: !!dialog,
          })
        : html`<div class="screen match" ?inert=${!!dialog}>
            ${renderBar(scene, this, this.#reactions.renderPicker(scene))}
            <slot class="views"></slot>
            ${state.phase === 'over' ? renderRematch(scene) : nothing}
          </div>`
    }
    ${this.#reactions.renderBubbles(text)}
    ${dialog ? keyed(`${state.connection} ${this.sheet?.type}`, dialog) : nothing}
    ${problem ? html`<p class="notice" part="notice" role="alert">${explain(problem, text)}</p>` : nothing}`;
  }

  #renderSheet(scene: Scene) {
    switch (this.sheet?.type) {
      case 'room':
        return roomDialog(scene, this.#invite.render(scene, this.#page));
      case 'sit':
        return sitDialog(scene, this.form!);
      case 'confirm':
        return confirmDialog(scene, this.sheet);
      case undefined:
        return undefined;
    }
  }

  readonly #open = (sheet?: Sheet) => {
    this.#session.clearProblem();
    this.sheet = sheet;
    this.form = sheet?.type === 'sit' ? new EntryForm(this, this.#session) : undefined;
  };

  #back() {
    this.#session.stepOut();
    this.form = undefined;
  }

  #keyDown(event: KeyboardEvent) {
    if (event.key !== 'Escape' || event.isComposing) return;
    if (this.sheet) this.#open();
    else if (this.form) this.#back();
    else if (!this.#reactions.closePicker()) return;
    claimKey(event);
  }

  #roomChanged(before: RoomState | undefined, now: RoomState | undefined) {
    // A dialog belongs to the screen that it was opened on, and must not hide a new match.
    const isNewScreen = before?.phase !== now?.phase && now?.phase !== 'over';
    if (!before || isNewScreen || before.host !== now?.host) this.sheet = undefined;
    if (!this.sheet) this.form = undefined;
    if (now && isNewScreen) this.#reveal();
    const news = now ? newsOf(before, now, this.text) : [];
    if (news.length) this.announce(...news);
  }

  /** Shows a player all of the room, unless they have turned to something else on the page. */
  #reveal() {
    if (!this.#isInSight || !holdsFocus(this)) return;
    this.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** The timer is not read out as it runs, but once, to the player whose time is nearly up. */
  #warnOfTime() {
    const room = this.#session.state;
    const isHurried = !!room && !!deadlineOf(room) && isMyTurn(room) && isRunningOut(room);
    if (isHurried && !this.#wasHurried) this.announce(this.text.timeLeft(secondsLeft(room.turn!)));
    this.#wasHurried = isHurried;
  }

  /** Whether the game is on screen, and takes moves. */
  get #isInPlay() {
    const room = this.#session.state;
    return room?.connection === 'connected' && room.phase !== 'lobby' && !this.sheet;
  }

  /** The first of the game's views. */
  get #view() {
    return [...this.querySelectorAll<HTMLElement & { strings?: unknown }>('*')].find(
      (element) => 'channel' in element,
    );
  }

  get #page() {
    return pageAddress(this.ownerDocument, this.link);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'arcade-room': ArcadeRoom;
  }
}
