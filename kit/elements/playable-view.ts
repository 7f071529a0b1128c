import { html, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { AnyGame, State } from '../../channels/protocol.js';
import { asNumber } from './attributes.js';
import { DailyLine, describeDay } from './daily.js';
import { DragGuard } from './drag-guard.js';
import { endScreen, type EndScreen } from './end-screen.js';
import { endScreenStyles } from './end-screen.styles.js';
import { EndingController } from './ending.js';
import { FocusController, focusedIn } from './focus-controller.js';
import { GameView, type ViewKind } from './game-view.js';
import { iconButton } from './icon-button.js';
import { isGameKey, shieldFields } from './keys.js';
import { LeaveController } from './leave-controller.js';
import { LiveRegion } from './live-region.js';
import { ignoreRepeatedPresses } from './repeat-guard.js';
import { SoundController } from './sound-controller.js';
import { SoundSettings, storedSettings } from './sound-settings.js';
import type { CommonStrings } from './strings.js';

/** What a page can ask of a view, by the methods of these names. */
export type HostControl = 'start' | 'pause' | 'resume';

const SPEAKER = 'M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z';

/** A view that a person plays on: it has sound, focus, keys and a voice for screen readers. */
export abstract class PlayableView<
  G extends AnyGame,
  Strings extends object = CommonStrings,
> extends GameView<G, Strings> {
  protected static override finalizeStyles(styles?: CSSResultGroup) {
    return super.finalizeStyles([endScreenStyles, styles ?? []]);
  }

  readonly #settings = new SoundSettings(this);
  readonly #focus = new FocusController(this, () => this.visible || this.ownerDocument.hidden);
  /** The page's `muted`, which holds for this view until its own button is pressed. */
  #pageMuted?: boolean;
  #pageVolume?: number;
  readonly #dailyLine = new DailyLine(this, () => this.announce(this.text.lineCopied));
  readonly #news = new LiveRegion(this);
  readonly #ending = new EndingController(this);
  #hasShownGame = false;
  #showsEnding = false;

  protected readonly sound = new SoundController(this);

  constructor(kind: ViewKind<G, Strings>) {
    super(kind);
    new LeaveController(this, () => this.#leave());
    new DragGuard(this, () => this.#available === 'pause');
  }

  /** Silences the game. It starts as the player last left it, and follows any game's Mute button. */
  @property({ type: Boolean })
  set muted(muted: boolean) {
    // A page that asks for what the player has chosen leaves the choice with the player.
    const isOverride = muted != null && (!!muted || this.#settings.current.muted);
    this.#pageMuted = isOverride ? !!muted : undefined;
  }
  get muted(): boolean {
    return this.#pageMuted ?? this.#settings.current.muted;
  }

  /** The volume of every game on the page, from 0 to 1. It starts as the player last left it. */
  @property()
  set volume(given: number | string | null | undefined) {
    const volume = given === '' || given == null ? undefined : asNumber(given);
    if (volume === undefined || (typeof volume === 'number' && volume >= 0 && volume <= 1)) {
      this.#pageVolume = volume;
      this.#settings.set({ volume: volume ?? storedSettings().volume }, false);
    } else this.warn('"volume" takes a number from 0 to 1');
  }
  get volume(): number {
    return this.#settings.current.volume;
  }

  /** Starts a game, as the game's own button does, with focus and sound. During one it does nothing. */
  start() {
    this.#control('start');
  }

  /** Pauses a game that is being played. Otherwise it does nothing. */
  pause() {
    this.#control('pause');
  }

  /** Resumes a paused game, with focus and sound. Otherwise it does nothing. */
  resume() {
    this.#control('resume');
  }

  /** Focuses the control that the player is most likely to want. */
  override focus(options?: FocusOptions) {
    if (this.isConnected) this.performUpdate();
    this.#focus.focus(options);
  }

  override connectedCallback() {
    const volume = this.hasUpdated ? undefined : this.#pageVolume;
    super.connectedCallback();
    // The page's volume came before there were other games to tell.
    if (volume !== undefined) this.volume = volume;
  }

  /** Whether the channel plays a replay. The view then gets no keys, and should show no controls. */
  protected get watching() {
    return !!this.status?.watching;
  }

  /** Which of `start()`, `pause()` and `resume()` applies in this state. Without it, none does. */
  protected availableControl?(state: State<G>): HostControl | null;

  /** A key pressed while the game has the focus and is in sight. Call `claimKey` if it is used. */
  protected keyDown?(event: KeyboardEvent): void;

  /** The focus has left the game, or the game has gone out of sight with the focus in it. */
  protected playerLeft?(): void;

  /** Carries out a control that applies. By default it sends the intent of that name. */
  protected performControl(control: HostControl) {
    this.send({ type: control });
  }

  /** Readies the game for play: all of it on screen, with focus and sound. */
  protected engage() {
    this.sound.wake();
    this.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    this.focus({ preventScroll: true });
  }

  /** Says something to screen readers, in place of what was said before this update. */
  protected announce(...news: string[]) {
    this.#news.announce(...news);
  }

  protected renderMuteButton() {
    const marks = this.muted ? 'M16 9.5l5 5m0-5l-5 5' : 'M15.5 9a4 4 0 010 6M18 6a8 8 0 010 12';
    return iconButton({
      name: 'mute',
      label: this.text.mute,
      path: SPEAKER + marks,
      pressed: this.muted,
      press: () => this.#chooseSound({ muted: !this.muted }),
    });
  }

  /** The slider for the volume that all games share, for a game's pause menu. */
  protected renderVolume() {
    const slide = ({ target }: Event) =>
      this.#chooseSound({ muted: false, volume: (target as HTMLInputElement).valueAsNumber / 100 });
    return html`<label class="volume" part="volume">
      ${this.text.volume}
      <input
        type="range"
        step="5"
        .value=${live(`${Math.round(this.volume * 100)}`)}
        @input=${slide}
        @change=${() => this.sound.play({ hz: 620, ms: 120 })}
      />
    </label>`;
  }

  /** For a first screen: the day of a daily game, and the player's streak. */
  protected renderDaily() {
    const day = describeDay(this.status, this.text);
    if (!day || this.watching) return nothing;
    const words = [day.title, day.streak].filter(Boolean).join(' · ');
    return html`<p class="daily" part="daily">${words}</p>`;
  }

  /**
   * A whole end screen, over the game: the result, the best or a new record, the streak and rank,
   * the offer to send the score, one main action, and then watching and sharing.
   */
  protected renderEndScreen(screen: EndScreen) {
    const { status, text, watching } = this;
    const playAgain = { label: text.endingAction, name: 'start', press: () => this.#playAgain() };
    const { score = this.#score, action = status?.seat === undefined ? playAgain : null } = screen;
    return endScreen(
      { ...screen, score, action, ...(watching && { action: null, otherActions: nothing }) },
      {
        status,
        text,
        number: (value) => this.number(value),
        rank: this.#additions.rank,
        offer: this.#renderOffer(),
        sharing: this.#renderSharing(screen.title, score, screen.headline),
      },
    );
  }

  /**
   * For an end screen of the game's own: the offer to send the score, a daily game's line to
   * share, and Watch replay and Share. `outcome` says how the game went; by default, its score.
   */
  protected renderEnding(title: string, outcome?: string) {
    const score = outcome === undefined ? (this.#score ?? this.status?.last ?? 0) : null;
    return html`${this.#renderOffer()} ${this.#renderSharing(title, score, outcome)}`;
  }

  protected override receive(state: State<G>) {
    super.receive(state);
    if (this.#available === 'pause') this.result = null;
  }

  protected override renderAside() {
    const { status, text } = this;
    const note =
      status?.error?.code === 'storage-unavailable'
        ? text.notSaving
        : status?.droppedOldest && text.droppedOldest;
    return html`${note ? html`<p class="not-saving" part="notice" role="status">${note}</p>` : nothing}
    ${this.#news.render()}`;
  }

  protected override visibilityChanged(visible: boolean) {
    super.visibilityChanged(visible);
    if (!visible && focusedIn(this)) this.#leave();
  }

  protected override createRenderRoot() {
    const root = super.createRenderRoot();
    ignoreRepeatedPresses(root);
    shieldFields(root);
    root.addEventListener('keydown', (event) => {
      const key = event as KeyboardEvent;
      const isForGame = !this.watching && !(key.target as Element).closest('[data-own-keys]');
      if (this.state && this.visible && isForGame && isGameKey(key, root)) this.keyDown?.(key);
    });
    return root;
  }

  protected override updated(changed: PropertyValues) {
    super.updated(changed);
    const showsEnding = !!this.renderRoot.querySelector('.ending');
    if (showsEnding && !this.#showsEnding && this.visible && !this.watching && focusedIn(this)) {
      this.#focus.focus({ preventScroll: true });
    }
    this.#showsEnding = showsEnding;
    if (this.state && !this.#hasShownGame) {
      this.#hasShownGame = true;
      if (this.autofocus) this.#focus.focus();
    }
  }

  get #available() {
    return this.state && !this.watching ? this.availableControl?.(this.state) : null;
  }

  get #score() {
    return (this.result as { score?: number } | null)?.score;
  }

  get #additions() {
    return this.#ending.additionsTo(this.watching ? null : this.result);
  }

  #renderOffer() {
    const { offer } = this.#additions;
    return offer ? html`<div part="offer" data-own-keys>${offer}</div>` : nothing;
  }

  #renderSharing(title: string, score: number | null | undefined, headline = '') {
    if (this.watching) return nothing;
    const { text } = this;
    const { replay } = (this.result ?? {}) as { replay?: unknown };
    const day = describeDay(this.status, text);
    const outcome = score == null ? headline : text.dailyScore(this.number(score));
    const line = day && text.dailyLine(title, day.title, outcome, day.streak);
    // Until its script defines it, the element is empty and hidden.
    const actions = html`<arcade-replay-actions
      part="replay-actions"
      exportparts="button"
      data-own-keys
      .replay=${replay}
    ></arcade-replay-actions>`;
    return html`${replay ? actions : nothing} ${line ? this.#dailyLine.render(line, text) : nothing}`;
  }

  #playAgain() {
    this.engage();
    this.performControl('start');
  }

  #leave() {
    if (!this.watching) this.playerLeft?.();
  }

  #control(control: HostControl) {
    if (!this.isConnected) return;
    // A channel that was set a moment ago counts.
    this.performUpdate();
    if (this.#available !== control) return;
    if (control === 'pause') this.focus({ preventScroll: true });
    else this.engage();
    this.performControl(control);
  }

  #chooseSound(choice: { muted: boolean; volume?: number }) {
    this.#pageMuted = undefined;
    this.#settings.set(choice, this.status?.saving !== false);
    this.sound.wake();
  }
}
