import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import type { GameName } from '../../../channels/protocol.js';
import type { Replay, Verdict } from '../../../channels/replay.js';
import type { AnyDefinition } from '../../../kit/rules/definition.js';
import { asFlag, asKeyword, asNumber } from '../../../kit/elements/attributes.js';
import { button } from '../../../kit/elements/button.js';
import { dialogStyles } from '../../../kit/elements/dialog.js';
import { DragGuard } from '../../../kit/elements/drag-guard.js';
import { FocusController, focusedIn } from '../../../kit/elements/focus-controller.js';
import { iconButton } from '../../../kit/elements/icon-button.js';
import { claimKey } from '../../../kit/elements/keys.js';
import { PortableElement } from '../../../kit/elements/portable-element.js';
import { themeStyles } from '../../../kit/elements/theme.styles.js';
import { VisibilityController } from '../../../kit/elements/visibility-controller.js';
import { ReplayWords } from '../language.js';
import { cover } from '../layers.js';
import { canRace } from '../playback/race.js';
import { createShareDialog } from '../sharing/arcade-replay-share.js';
import { sharerOf } from '../sharing/sharer.js';
import type { ReplayStrings } from '../strings.js';
import { replayStyles } from './arcade-replay.styles.js';
import { ICONS, renderTransport, type Transport } from './controls.js';
import { Deck } from './deck.js';
import { actionOf } from './keys.js';
import { linkCard, linkCardStyles } from './link-card.js';
import { Loader, type ReplayProblem } from './loader.js';
import { renderMessage } from './message.js';
import { ViewSlot } from './view-slot.js';

const [MIN_SPEED, MAX_SPEED] = [0.25, 16];
const FLAG = { converter: (value: string | null) => value !== null && asFlag(value) !== false };

/**
 * Plays a replay on the views inside it, or on one that it makes. With neither `replay` nor `src`,
 * it shows the replay in the page's own address, beginning with a card that says whose it is.
 *
 * @tagname arcade-replay
 * @summary A replay player, and the channel of the views inside it.
 *
 * @event {CustomEvent<Verdict>} replay-load - The replay is checked and ready: `{ ok, game, options, result }`, as from `verify`.
 * @event {CustomEvent<ReplayProblem>} replay-error - The replay cannot be shown: `{ code, message }`.
 * @event {Event} close - With `closable`: Close or Escape was pressed. The page removes the player.
 *
 * @slot - The views. Those of other games than the replay's are not shown.
 *
 * @csspart controls - The bar beneath the game.
 * @csspart scrubber - The slider for the position.
 * @csspart time - The time, or the number of the move.
 * @csspart icon-button - A button with an icon.
 * @csspart play - The button that plays and pauses.
 * @csspart button - A button with words, or a menu.
 * @csspart speed - The menu of speeds.
 * @csspart hand - The menu of hands.
 * @csspart race - Beat this run.
 * @csspart back - The button that leads from a race back to the replay.
 * @csspart notice - A message in place of the game.
 * @csspart link-card - All that a shared link opens on.
 * @csspart final-score - The score on that card.
 * @csspart backdrop - What lies behind the card or the Share dialog.
 * @csspart dialog - The card, and the Share dialog.
 *
 * @cssproperty --arcade-surface - The background of the bar.
 * @cssproperty --arcade-text - Text, icons and the scrubber.
 * @cssproperty --arcade-accent - The play button.
 * @cssproperty --arcade-on-accent - The icon on the accent.
 * @cssproperty --arcade-focus - The focus ring.
 * @cssproperty --arcade-radius - The rounding of corners.
 * @cssproperty --arcade-font - The font family.
 */
export class ArcadeReplay extends PortableElement {
  static override styles = [themeStyles, dialogStyles, replayStyles, linkCardStyles];

  /** A replay, its JSON text, a shared link, or a file that holds one. It goes before `src`. */
  @property({ attribute: false }) replay?: Replay<GameName> | string | Blob | null;

  /** The address of a replay file, or a shared link. */
  @property() src?: string | null;

  /** Starts playing as soon as the replay is ready. */
  @property(FLAG) autoplay = false;

  /** Adds a Close button, and Escape. Both fire `close`. */
  @property(FLAG) closable = false;

  /** How many times faster than it was played, from 0.25 to 16. */
  @property({ converter: asNumber }) speed: number = 1;

  /** Whose hand to see, counted from 0; or `none`. By default, the first person's. */
  @property() seat?: number | string | null;

  /** Definitions from `defineGame`, for games that have no model element on the page. */
  @property({ attribute: false }) games?: readonly AnyDefinition[] | null;

  /** Replaces the player's words, in whole or in part. By default it speaks its view's language. */
  @property({ attribute: false }) strings?: Partial<ReplayStrings> | null;

  /**
   * Over an end screen, which has Share and Beat this run itself.
   * @internal
   */
  @state() watchOnly = false;

  /**
   * Over a page that has the game: closes the player, and starts that game.
   * @internal
   */
  playPageGame?: () => void;

  readonly #loader: Loader = new Loader(this, () => this.#settled());
  readonly #deck = new Deck(this, (cause) => this.#loader.fail(cause));
  readonly #slot = new ViewSlot(this);
  readonly #focus = new FocusController(this, () => this.#isInSight || this.ownerDocument.hidden);
  readonly #words = new ReplayWords(this);
  #isInSight = true;
  #closeShare?: () => void;

  constructor() {
    super();
    new DragGuard(this, () => false);
    new VisibilityController(this, (visible) => {
      this.#isInSight = visible;
      this.requestUpdate();
    });
  }

  /** Whether the replay is standing still. */
  get paused(): boolean {
    return !this.#deck.playing;
  }

  /** The length of the showing in seconds, with its pauses between moves. 0 until it is ready. */
  get duration(): number {
    return (this.#loader.timeline?.duration ?? 0) / 1000;
  }

  /** The position in seconds. Set it to seek. */
  get currentTime(): number {
    return this.#deck.position / 1000;
  }
  set currentTime(seconds: number) {
    this.performUpdate();
    if (!Number.isNaN(Number(seconds))) this.#deck.seek(seconds * 1000);
  }

  /** Plays; at the end, from the start. Before the replay is ready, it plays once it is. */
  play() {
    this.performUpdate();
    this.#deck.play();
  }

  /** Stands still. */
  pause() {
    this.performUpdate();
    this.#deck.pause();
  }

  /** Focuses the play button. */
  override focus(options?: FocusOptions) {
    this.performUpdate();
    this.#focus.focus(options);
  }

  /** @ignore */
  override performUpdate() {
    if (this.renderRoot) super.performUpdate();
  }

  protected override createRenderRoot() {
    const root = this.attachShadow({ mode: 'open', slotAssignment: 'manual' });
    root.addEventListener('keydown', (event) => this.#keyDown(event as KeyboardEvent));
    return root;
  }

  protected override willUpdate(changed: PropertyValues) {
    const loader = this.#loader;
    loader.refresh();
    if (loader.timeline !== this.#deck.timeline) this.#closeShare?.();
    if (!(this.speed >= MIN_SPEED && this.speed <= MAX_SPEED)) {
      if (this.speed != null)
        this.#words.warn(`"speed" takes a number from ${MIN_SPEED} to ${MAX_SPEED}`);
      this.speed = 1;
    }
    if (changed.has('autoplay') && this.autoplay) this.#deck.play();
    this.#slot.choose(loader.timeline?.replay.game);
    this.#deck.follow(loader.timeline, {
      speed: Number(this.speed),
      seat: this.#chooseSeat(changed.has('seat') || loader.timeline !== this.#deck.timeline),
      autoplay: this.autoplay,
    });
    this.#words.follow(this.#slot.speaker?.strings, this.strings);
  }

  protected override render() {
    const transport = this.#transport;
    const text = this.#words.text;
    const card = transport && this.#renderCard(transport);
    return html`<div class="screen" ?hidden=${!transport} ?inert=${!!card}>
        <slot>${this.#slot.own}</slot>
      </div>
      <div
        class=${classMap({ stage: true, alone: !transport })}
        role="group"
        aria-label=${text.replay}
        lang=${text.locale}
        translate="no"
        tabindex="-1"
      >
        ${transport ? this.#renderControls(transport) : this.#renderMessage()}
      </div>
      ${card} ${this.#words.failure}`;
  }

  #renderCard({ timeline }: Transport) {
    if (!this.#showsCard) return undefined;
    const card = {
      timeline,
      sharer: sharerOf(this.#loader.arrivalLink!),
      watch: () => this.#deck.play(),
      race: canRace(timeline.opened.definition) ? () => this.#race() : undefined,
      play: this.playPageGame,
      close: this.closable ? this.#close : undefined,
    };
    return linkCard(card, this.#words.text);
  }

  get #showsCard() {
    return !!this.#loader.arrivalLink && !this.#deck.isTouched;
  }

  #renderControls(transport: Transport) {
    const text = this.#words.text;
    const { replay, hands, moves } = transport.timeline;
    const close = this.closable
      ? iconButton({ name: 'close', label: text.close, path: ICONS.close, press: this.#close })
      : nothing;
    if (this.#deck.isRacing) {
      const back = button(text.backToReplay, () => this.#deck.endRace(), { name: 'back' });
      return html`<div class="controls" part="controls">${back} ${close}</div>`;
    }
    const races = !this.watchOnly && canRace(this.#deck.timeline?.opened.definition);
    const share = () => this.#share(replay);
    const crowded = races || hands.length > 0 || !!moves;
    return html`<div
      class=${classMap({ controls: true, crowded })}
      part="controls"
      ?inert=${this.#showsCard}
    >
      ${renderTransport(transport, text)}
      ${races ? button(text.race, () => this.#race(), { name: 'race' }) : nothing}
      ${
        this.watchOnly
          ? nothing
          : iconButton({ name: 'share', label: text.share, path: ICONS.share, press: share })
      }
      ${close}
    </div>`;
  }

  #renderMessage() {
    const text = this.#words.text;
    const { problem, timeline, isLoading } = this.#loader;
    // A replay that is good, and that nothing on the page can draw.
    const code = timeline ? 'replay-unknown-game' : problem?.code;
    const buttons = [
      code === 'replay-unavailable' ? button(text.tryAgain, () => this.#loader.retry()) : nothing,
      this.closable ? button(text.close, this.#close) : nothing,
    ];
    return renderMessage({ code, isLoading, buttons }, text);
  }

  get #transport(): Transport | undefined {
    const deck = this.#deck;
    if (!deck.timeline || this.#slot.isEmpty) return undefined;
    const { timeline, position, playing, speed, seat } = deck;
    return {
      ...{ timeline, position, playing, speed, seat },
      toggle: () => (deck.playing ? deck.pause() : deck.play()),
      seek: (position) => deck.seek(position),
      step: (direction) => deck.step(direction),
      hold: () => deck.hold(),
      setSpeed: (speed) => (this.speed = speed),
      setSeat: (seat) => (this.seat = asNumber(seat) as number | string),
    };
  }

  #chooseSeat(warns: boolean) {
    const hands = this.#loader.timeline?.hands ?? [];
    const asked = asNumber(this.seat ?? '');
    if (asKeyword(asked) === 'none' || !hands.length) return null;
    const hand = hands.find(({ seat }) => seat === asked);
    if (!hand && asked !== '' && warns) {
      this.#words.warn(`"seat" takes ${hands.map(({ seat }) => seat).join(', ')} or none`);
    }
    return (hand ?? hands.find(({ isPerson }) => isPerson) ?? hands[0]!).seat;
  }

  #settled() {
    this.requestUpdate();
    const { timeline, problem } = this.#loader;
    if (!timeline) {
      this.dispatchEvent(new CustomEvent('replay-error', { detail: problem }));
      return;
    }
    // The views have their first state by the time that the page hears.
    this.performUpdate();
    if (this.#showsCard && focusedIn(this)) this.focus({ preventScroll: true });
    const { game, options } = timeline.replay;
    const detail = { ok: true, game, options, result: timeline.result };
    this.dispatchEvent(new CustomEvent('replay-load', { detail }));
  }

  #keyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (!this.#isInSight) return;
    const transport = !this.#deck.isRacing && !this.#showsCard && this.#transport;
    const action =
      event.key === 'Escape' && this.closable
        ? this.#close
        : transport && actionOf(event, transport);
    if (!action) return;
    claimKey(event);
    action();
  }

  #race() {
    this.#deck.startRace();
    // Until the card has gone, the view is inert.
    this.performUpdate();
    this.#slot.view?.focus();
  }

  #share(replay: Replay<GameName>) {
    this.#deck.pause();
    const dialog = createShareDialog(this.ownerDocument, replay, this.#words.text);
    this.#closeShare = cover(dialog, this, this.renderRoot.querySelector('.share')!);
  }

  readonly #close = () => void this.dispatchEvent(new Event('close'));
}

declare global {
  interface HTMLElementTagNameMap {
    'arcade-replay': ArcadeReplay;
  }
  interface HTMLElementEventMap {
    'replay-load': CustomEvent<Extract<Verdict, { ok: true }>>;
    'replay-error': CustomEvent<ReplayProblem>;
  }
}
