import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { Line } from '../../channels/events.js';
import {
  PROTOCOL,
  type Game,
  type Intent,
  type Join,
  type State,
  type Status,
} from '../../channels/protocol.js';
import { kebabCase } from './attributes.js';
import { ChannelController } from './channel-controller.js';
import { PortableElement } from './portable-element.js';
import type { CommonStrings } from './strings.js';
import { VisibilityController } from './visibility-controller.js';

export interface ViewKind<G extends Game, Strings> {
  readonly game: G;
  /** The English table. */
  readonly strings: Strings;
  /** The model's own options, which an author may put on the view by mistake. */
  readonly options: readonly string[];
}

/** What all views share: each draws the last state that it heard on its channel. */
export abstract class GameView<
  G extends Game,
  Strings extends CommonStrings,
> extends PortableElement {
  static override properties: PropertyDeclarations = { channel: {}, strings: { attribute: false } };

  /**
   * The channel: an `EventTarget`, or an element's id. Without it, the nearest model element
   * around the view, or else a model of the view's own.
   * @attr
   */
  declare channel?: EventTarget | string | null;

  /** Replaces the words that a player sees and hears, in whole or in part. */
  declare strings?: Partial<Strings> | null;

  /** Null while the view is waiting. */
  protected state: State<G> | null = null;
  /** Null for a model that sends none. */
  protected status: Status | null = null;
  protected text: Strings;
  protected visible = true;

  readonly #kind: ViewKind<G, Strings>;
  readonly #link: ChannelController<G>;
  #live = false;
  #otherProtocol = false;

  constructor(kind: ViewKind<G, Strings>) {
    super();
    this.#kind = kind;
    this.text = kind.strings;
    this.#link = new ChannelController(this, kind.game, (line) => {
      this.#lose();
      this.status = null;
      this.#otherProtocol = false;
      if (line) this.listen(line);
    });
    new VisibilityController(this, (visible) => this.visibilityChanged(visible));
  }

  protected abstract renderGame(state: State<G>): unknown;

  protected send(intent: Intent<G>) {
    this.#link.line?.emit('intent', intent);
  }

  /** Called for each new channel. A view that wants `refused` or `saved` adds its listeners here. */
  protected listen(line: Line<G>) {
    line.on('state', (state) => {
      if (this.#otherProtocol || typeof state?.phase !== 'string') return;
      this.receive(state);
      if (this.#live) return;
      this.#live = true;
      this.#link.reportPresence();
    });
    line.on('status', (status) => {
      this.status = status;
      this.#otherProtocol = (status?.protocol ?? PROTOCOL) !== PROTOCOL;
      if (status?.connected === false || this.#otherProtocol) this.#lose();
      // A model that could not start shows its complaint itself until it knows of a view.
      if (status?.error && !this.#live) this.#link.reportPresence();
      this.requestUpdate();
    });
    line.on('refused', (refusal) => {
      if (refusal?.error?.code !== 'unsupported-protocol') return;
      // It may be the answer to another view on this channel.
      if (((refusal.intent as Join | null)?.protocol ?? PROTOCOL) !== PROTOCOL) return;
      this.#otherProtocol = true;
      this.#lose();
    });
  }

  protected receive(state: State<G>) {
    this.state = state;
    this.requestUpdate();
  }

  /** The model or the channel has gone; the next state may be of another game. */
  protected forget() {
    this.state = null;
  }

  protected visibilityChanged(visible: boolean) {
    this.visible = visible;
    this.#link.reportPresence(visible);
    this.requestUpdate();
  }

  protected number(value: number) {
    // Loading `Intl` takes milliseconds, which a first screen with small numbers can do without.
    return this.text === this.#kind.strings && value < 1000
      ? `${value}`
      : value.toLocaleString(this.text.locale);
  }

  protected override willUpdate(changed: PropertyValues) {
    super.willUpdate(changed);
    if (changed.has('strings')) {
      const given = Object.entries(this.strings ?? {}).filter(([, words]) => words != null);
      const english = this.#kind.strings;
      this.text = given.length ? { ...english, ...Object.fromEntries(given) } : english;
    }
    if (changed.has('channel')) this.#link.refresh();
    if (!this.hasUpdated) this.#warnOfOptions();
  }

  protected override render() {
    const { state, text } = this;
    const error = this.status?.error;
    const problem = this.#otherProtocol
      ? text.otherProtocol
      : error?.code === 'bad-option' && error.message;
    return html`<div
      class="stage ${this.visible ? '' : 'unseen'}"
      part="stage"
      lang=${text.locale}
      tabindex="-1"
    >
      ${
        state
          ? this.renderGame(state)
          : problem
            ? nothing
            : html`<p class="waiting" part="notice" role="status">${text.waiting}</p>`
      }
      ${problem ? html`<p class="notice" part="notice" role="alert">${problem}</p>` : nothing}
      ${this.renderAside()}
    </div>`;
  }

  /** What is on the stage whether or not there is a game. */
  protected renderAside(): unknown {
    return nothing;
  }

  #lose() {
    this.#live = false;
    this.forget();
    this.requestUpdate();
  }

  #warnOfOptions() {
    for (const option of ['seed', 'storage', ...this.#kind.options]) {
      const attribute = kebabCase(option);
      if (!this.hasAttribute(attribute) && !Object.hasOwn(this, option)) continue;
      console.warn(
        `<${this.localName}> ignores "${attribute}": put it on a <${this.#kind.game}-model> around it.`,
      );
    }
  }
}
