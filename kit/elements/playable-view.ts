import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { AnyGame, Intent, State } from '../../channels/protocol.js';
import { asNumber } from './attributes.js';
import { button } from './button.js';
import { describeDay } from './daily.js';
import { DragGuard } from './drag-guard.js';
import type { EndScreen } from './end-screen.js';
import type { Endings, ViewAtEnd } from './endings.js';
import { FocusController, focusedIn } from './focus-controller.js';
import { GameView, type ViewKind } from './game-view.js';
import { iconButton } from './icon-button.js';
import { isGameKey, shieldFields } from './keys.js';
import { LazyPart } from './lazy-part.js';
import { LeaveController } from './leave-controller.js';
import { LiveRegion } from './live-region.js';
import { fetched, loadEndings } from './load-endings.js';
import { pageLoader } from './page-loader.js';
import { ignoreRepeatedPresses } from './repeat-guard.js';
import { SoundController } from './sound-controller.js';
import { SoundSettings, storedSettings } from './sound-settings.js';
import type { CommonStrings } from './strings.js';

/** What a page can ask of a view, by the methods of these names. */
export type HostControl = 'start' | 'pause' | 'resume';

/** What a copy of a view must not take over from it. */
const OWN_PROPERTIES: readonly PropertyKey[] = ['channel', 'seat', 'volume'];
const SPEAKER = 'M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z';

/** A view that a person plays on: it has sound, focus, keys and a voice for screen readers. */
export abstract class PlayableView<
  G extends AnyGame,
  Strings extends object = CommonStrings,
> extends GameView<G, Strings> {
  readonly #settings = new SoundSettings(this);
  readonly #focus = new FocusController(this, () => this.visible || this.ownerDocument.hidden);
  /** The page's `muted`, which holds for this view until its own button is pressed. */
  #pageMuted?: boolean;
  #pageVolume?: number;
  readonly #news = new LiveRegion(this);
  #endings?: Endings;
  readonly #endingsPart = new LazyPart(this, loadEndings);
  #hasBeenTouched = false;
  #hasShownGame = false;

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

  /**
   * A new view with the same language and pictures, to show a replay on.
   * @ignore
   */
  createCopy(): HTMLElement {
    const copy = this.ownerDocument.createElement(this.localName);
    for (const [name, { state }] of (this.constructor as typeof PlayableView).elementProperties) {
      const value: unknown = Reflect.get(this, name);
      if (!state && !OWN_PROPERTIES.includes(name) && value) Reflect.set(copy, name, value);
    }
    return copy;
  }

  /**
   * Fetches what a game with others needs, and gives whether it has come. A room's lobby calls it.
   * @ignore
   */
  preload?(): Promise<boolean>;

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
        .value=${`${Math.round(this.volume * 100)}`}
        @input=${slide}
        @change=${() => this.sound.play({ hz: 620, ms: 120 })}
      />
    </label>`;
  }

  /** For a first screen: the day of a daily game, and the player's streak. */
  protected renderDaily() {
    const day = describeDay(this.status, this.text);
    if (!day || this.watching) return nothing;
    return html`<p class="daily" part="daily">${day.heading}</p>`;
  }

  /**
   * A whole end screen, over the game: the result, the best or a new record, the streak and rank,
   * the offer to send the score, one main action, and then watching and sharing.
   */
  protected renderEndScreen(screen: EndScreen) {
    const { text } = this;
    const playAgain = { label: text.endingAction, name: 'start', press: () => this.#playAgain() };
    const { action = this.status?.seat === undefined ? playAgain : null } = screen;
    const takesFocus = this.visible && !this.watching;
    const endings = this.#useEndings();
    if (endings) return endings.renderScreen(this.#atEnd, { ...screen, action }, takesFocus);
    const failure = this.#endingsPart.render(() => nothing);
    if (failure === nothing && !this.#hasBeenTouched) return nothing;
    const { score = this.#atEnd.result?.score } = screen;
    // With a slow network, or none, the player can still see how it went, and play on.
    return html`${failure}
      <p class="notice plain-ending" part="notice" role="status">
        ${screen.headline ?? text.endingHeadline}
        ${score == null ? nothing : `· ${text.endingScore} ${this.number(score)}`}
        ${action ? button(action.label, action.press, { primary: true }) : nothing}
      </p>`;
  }

  /**
   * For an end screen of the game's own: the offer to send the score, a daily game's line to
   * share, and Watch replay and Share. `outcome` says how the game went; by default, its score.
   */
  protected renderEnding(title: string, outcome?: string) {
    const extras = this.#useEndings()?.renderExtras(this.#atEnd, title, outcome);
    return html`${extras ?? this.#endingsPart.render(() => nothing)}`;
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
        : (status?.simplerBot && text.simplerBot) || (status?.droppedOldest && text.droppedOldest);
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
    // The loader saves a first screen's bytes for as long as nobody plays.
    if (!pageLoader()) void this.#endingsPart.load();
    for (const type of ['focusin', 'pointerdown']) {
      root.addEventListener(type, () => {
        this.#hasBeenTouched = true;
        void this.#endingsPart.load();
      });
    }
    root.addEventListener('keydown', (event) => {
      const key = event as KeyboardEvent;
      const isForGame = !this.watching && !(key.target as Element).closest('[data-own-keys]');
      if (this.state && this.visible && isForGame && isGameKey(key, root)) this.keyDown?.(key);
    });
    return root;
  }

  protected override updated(changed: PropertyValues) {
    super.updated(changed);
    if (this.state && !this.#hasShownGame) {
      this.#hasShownGame = true;
      if (this.autofocus) this.#focus.focus();
    }
  }

  get #available() {
    return this.state && !this.watching ? this.availableControl?.(this.state) : null;
  }

  get #atEnd(): ViewAtEnd {
    return {
      status: this.status,
      result: this.result,
      text: this.text,
      number: (value) => this.number(value),
      announce: (news) => this.announce(news),
      play: (intent) => {
        this.engage();
        this.send(intent as Intent<G>);
      },
    };
  }

  #useEndings() {
    const { Endings } = fetched;
    if (Endings && !this.#endings) {
      this.addStyles([Endings.styles], 'before');
      this.#endings = new Endings(this);
    }
    return this.#endings;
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
