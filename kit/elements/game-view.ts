import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Line } from '../../channels/events.js';
import {
  PROTOCOL,
  type AnyGame,
  type Intent,
  type Join,
  type Result,
  type State,
  type Status,
} from '../../channels/protocol.js';
import { kebabCase } from './attributes.js';
import { LISTING, type Listing } from './catalogue.js';
import { ChannelController } from './channel-controller.js';
import { PortableElement } from './portable-element.js';
import { quoteName, StrayOptions } from './stray-options.js';
import { commonStrings, type CommonStrings } from './strings.js';
import { VisibilityController } from './visibility-controller.js';
import { Words } from './words.js';

/** What a view tells its base class about its game. */
export interface ViewKind<G extends AnyGame, Strings = CommonStrings> {
  /** Its name, as in `{ game: highCard.name }`. */
  readonly game: G;
  /** The game's words, in English. The words that all games have are added to them. */
  readonly strings?: Strings;
  /** The model's own options. A view warns if a page puts one of them on it by mistake. */
  readonly options?: readonly string[];
}

/** What all views share: each draws the last state that it heard on its channel. */
export abstract class GameView<
  G extends AnyGame,
  Strings extends object = CommonStrings,
> extends PortableElement {
  /**
   * The channel: an `EventTarget`, or an element's id. Without it, the nearest model element
   * around the view, or else a model of the view's own.
   */
  @property() channel?: EventTarget | string | null;

  /** Replaces the words that a player sees and hears, in whole or in part. */
  @property({ attribute: false }) strings?: Partial<Strings & CommonStrings> | null;

  /** Null while the view is waiting. */
  @state() protected state: State<G> | null = null;
  /** Null for a model that sends none. */
  @state() protected status: Status | null = null;
  /** The detail of the last `game-over` on this channel. */
  @state() protected result: Result<G> | null = null;
  /** Whether any of the view is on screen, in a tab that is showing. */
  @state() protected visible = true;
  @state() private otherProtocol = false;

  readonly #kind: ViewKind<G, Strings>;
  readonly #words: Words<Required<Strings> & Required<CommonStrings>>;
  readonly #link: ChannelController<G>;
  #live = false;

  constructor(kind: ViewKind<G, Strings>) {
    super();
    this.#kind = kind;
    this.#words = new Words(this, { ...commonStrings, ...kind.strings } as typeof this.text);
    this.#link = new ChannelController(this, kind.game, (line) => {
      this.#lose();
      this.status = this.result = null;
      this.otherProtocol = false;
      if (line) this.listen(line);
    });
    new VisibilityController(this, (visible) => this.visibilityChanged(visible));
    new StrayOptions(this, (name, known) => {
      // A page may well put `muted` on all its views, also on one that has no sound.
      if (['muted', ...this.#modelOptions].map(kebabCase).includes(kebabCase(name))) return;
      this.warn(`has no attribute ${quoteName(name)}; it takes ${known.join(', ')}`);
    });
  }

  /** @internal */
  get [LISTING](): Listing {
    return { game: this.#kind.game, isPlayable: 'pause' in this };
  }

  /** The words in force: the page's `strings` over the English ones. */
  protected get text(): Required<Strings> & Required<CommonStrings> {
    return this.#words.text;
  }

  protected abstract renderGame(state: State<G>): unknown;

  protected send(intent: Intent<G>) {
    if (!this.status?.watching) this.#link.line?.emit('intent', intent);
  }

  /** Called for each new channel. A view that wants `refused` or `saved` adds its listeners here. */
  protected listen(line: Line<G>) {
    this.#link.onGameOver((result) => (this.result = result));
    line.on('state', (heard) => {
      if (this.otherProtocol || !heard || typeof heard !== 'object' || !this.isState(heard)) return;
      this.receive(heard);
      if (this.#live) return;
      this.#live = true;
      this.#link.reportPresence();
    });
    line.on('status', (status) => {
      this.status = status;
      this.otherProtocol = (status?.protocol ?? PROTOCOL) !== PROTOCOL;
      // A game that is only cut off stays on screen.
      if ((status?.connected === false && !status.cutOff) || this.otherProtocol) this.#lose();
      // A model that could not start shows its complaint itself until it knows of a view.
      if (status?.error && !this.#live) this.#link.reportPresence();
    });
    line.on('refused', (refusal) => {
      if (refusal?.error?.code !== 'unsupported-protocol') return;
      // It may be the answer to another view on this channel.
      if (((refusal.intent as Join | null)?.protocol ?? PROTOCOL) !== PROTOCOL) return;
      this.otherProtocol = true;
      this.#lose();
    });
  }

  /** Anyone can dispatch on a channel. An object that fails this test is ignored. */
  protected isState(heard: object) {
    return !Array.isArray(heard) && Object.keys(heard).length > 0;
  }

  /** Called with each state. Until `super.receive`, `this.state` is the one before. */
  protected receive(state: State<G>) {
    this.state = state;
  }

  /** The model or the channel has gone; the next state may be of another game. */
  protected forget() {
    this.state = null;
  }

  protected visibilityChanged(visible: boolean) {
    this.visible = visible;
    this.#link.reportPresence(visible);
  }

  /** Writes a number in the language of `strings`. */
  protected number(value: number) {
    return this.#words.number(value);
  }

  /** Tells the page's developer of a problem, once, in the console. */
  protected warn(problem: string) {
    this.#words.warn(problem);
  }

  protected override willUpdate(changed: PropertyValues) {
    super.willUpdate(changed);
    if (changed.has('channel')) this.#link.refresh();
    if (!this.hasUpdated) this.#warnOfOptions();
  }

  protected override render() {
    const { state, text } = this;
    const error = this.status?.error;
    const problem = this.otherProtocol
      ? text.otherProtocol
      : error?.code === 'bad-option' && error.message;
    const waiting = problem
      ? nothing
      : html`<p class="waiting" part="notice" role="status">${text.waiting}</p>`;
    // A page translator would replace the text nodes that Lit updates, and freeze the words.
    return html`<div
      class="stage ${this.visible ? '' : 'unseen'}"
      part="stage"
      lang=${text.locale}
      translate="no"
      tabindex="-1"
    >
      ${state ? this.#renderSafely(state) : waiting}
      ${problem ? html`<p class="notice" part="notice" role="alert">${problem}</p>` : nothing}
      ${this.renderAside()}
    </div>`;
  }

  /** What is on the stage whether or not there is a game. */
  protected renderAside(): unknown {
    return nothing;
  }

  /** A page's own model can send any state. One that cannot be drawn must not stop the next. */
  #renderSafely(state: State<G>) {
    try {
      return this.renderGame(state);
    } catch (error) {
      console.error(`<${this.localName}> cannot draw this state.`, state, error);
      return html`<p class="waiting" part="notice" role="alert">${this.text.broken}</p>`;
    }
  }

  #lose() {
    this.#live = false;
    this.forget();
  }

  get #modelOptions() {
    return ['seed', 'storage', 'daily', ...(this.#kind.options ?? [])];
  }

  #warnOfOptions() {
    for (const option of this.#modelOptions) {
      const attribute = kebabCase(option);
      if (!this.hasAttribute(attribute) && !Object.hasOwn(this, option)) continue;
      this.warn(`ignores "${attribute}": put it on a <${this.#kind.game}-model> around it`);
    }
  }
}
