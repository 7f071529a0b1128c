import type { PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Identity } from '../../../channels/room.js';
import { claimKey } from '../../../kit/elements/keys.js';
import { LazyPart } from '../../../kit/elements/lazy-part.js';
import { themeStyles } from '../../../kit/elements/theme.styles.js';
import { VisibilityController } from '../../../kit/elements/visibility-controller.js';
import { controlStyles } from '../controls.js';
import { OnlineElement } from '../online-element.js';
import { EntryForm } from './entry-form.js';
import { renderEntry, renderWait } from './entry.js';
import { entryStyles } from './entry.styles.js';
import { lazyClient, type RoomClient } from './room-client.js';
import { RoomSession } from './session.js';
import { roomStrings, type RoomStrings } from './strings.js';

/**
 * @tagname arcade-room
 * @summary Plays a game online: a lobby, and then the channel of the views inside it.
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
 * @csspart face - A player's face or picture.
 * @csspart look-picker - The choice of faces and colours.
 * @csspart options - The panel round the game's own form.
 * @csspart timer-setting - The panel that sets the turn timer.
 * @csspart lock-setting - The panel in which the host locks the room.
 * @csspart footer - The strip with Start, or with Rematch.
 * @csspart bar - The strip above a match.
 * @csspart timer - The time left for a turn, or until the next round.
 * @csspart turn - Whose turn it is, where there is no timer.
 * @csspart countdown - The seconds until a real-time game starts or goes on.
 * @csspart lag - The sign of a slow connection.
 * @csspart toast - A passing message, such as who is host now.
 * @csspart reactions - The picker of reactions.
 * @csspart reaction - A reaction that someone has sent.
 * @csspart backdrop - What lies behind a dialog.
 * @csspart dialog - A dialog.
 * @csspart field - A text field or a drop-down list.
 * @csspart button - A button with words.
 * @csspart icon-button - A button with an icon.
 * @csspart share - The button that shares the link, where the device can.
 * @csspart full-screen - A big screen's Full screen button.
 * @csspart notice - A message about something that failed.
 *
 * @cssproperty --arcade-surface - The background.
 * @cssproperty --arcade-text - Text.
 * @cssproperty --arcade-accent - The main button, and the sign of your turn.
 * @cssproperty --arcade-on-accent - Text on the accent.
 * @cssproperty --arcade-red - Faults, and a timer that is running out.
 * @cssproperty --arcade-yellow - A phone on the first screen.
 * @cssproperty --arcade-green - A phone on the first screen.
 * @cssproperty --arcade-blue - A phone on the first screen.
 * @cssproperty --arcade-focus - The focus ring.
 * @cssproperty --arcade-radius - The rounding of corners.
 * @cssproperty --arcade-font - The font family.
 */
export class ArcadeRoom extends OnlineElement<RoomStrings> {
  static override styles = [themeStyles, controlStyles, entryStyles];

  /** The page that invitations lead to. By default, this one, without its query. */
  @property() link?: string | null;

  /** A JWT from your site, or a function that gives a fresh one. The player then types no name. */
  @property() identity?: Identity | null;

  /** The game's options that a new room starts with. Its host can change them. */
  @property({ attribute: false }) options?: object | null;

  /**
   * Tests and stories put a room with no server here.
   * @internal
   */
  client: RoomClient = lazyClient({ identity: () => this.identity, venue: () => this.venue! });

  /** Undefined on the first screen, and inside a room. */
  @state() private form?: EntryForm;

  readonly #session: RoomSession = new RoomSession(this, {
    client: () => this.client,
    changed: (before, now) => {
      if (now) this.form = undefined;
      this.#interior.value?.changed(before, now);
    },
    reacted: (reaction) => this.#interior.value?.reacted(reaction),
    invited: (code) => (this.form = new EntryForm(this, this.#session, code)),
    warn: (problem) => this.warn(problem),
  });

  readonly #interior = new LazyPart(this, async () => {
    const { Interior, interiorStyles } = await import('./interior.js');
    this.addStyles(interiorStyles);
    return new Interior(this, this.#session, {
      isInSight: () => this.#isInSight,
      text: () => this.text,
      announce: (...news) => this.announce(...news),
    });
  });

  #isInSight = false;

  constructor() {
    super(roomStrings);
    new VisibilityController(this, (visible) => (this.#isInSight = visible));
  }

  /** Focuses the game during a match, and otherwise the control that the player most likely wants. */
  override focus(options?: FocusOptions) {
    super.focus(options);
    this.#interior.value?.viewInPlay?.focus(options);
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
    // It arrives while the server is being asked.
    if (this.#session.busy) void this.#interior.load();
  }

  protected override renderStage() {
    const session = this.#session;
    const { state } = session;
    const entry = {
      text: this.text,
      session,
      game: this.venue?.game,
      options: this.options ?? undefined,
      form: this.form,
      ask: (code?: string) => {
        session.clearProblem();
        this.form = new EntryForm(this, session, code);
      },
      back: () => this.#back(),
    };
    return state
      ? this.#interior.render((interior) => interior.render(state), renderWait(entry, state.code))
      : renderEntry(entry);
  }

  #back() {
    this.#session.stepOut();
    this.form = undefined;
  }

  #keyDown(event: KeyboardEvent) {
    if (event.key !== 'Escape' || event.isComposing) return;
    if (this.form) this.#back();
    else if (!this.#interior.value?.dismiss()) return;
    claimKey(event);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'arcade-room': ArcadeRoom;
  }
}
