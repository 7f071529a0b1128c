import { css, html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { connect } from '../../runtime/connect.js';
import { openLine, type Line } from '../../channels/events.js';
import type { Bots } from '../../channels/bots.js';
import type { Model } from '../../channels/model.js';
import { NO_MODEL, type GameName, type Seed, type Status } from '../../channels/protocol.js';
import type { Store } from '../../runtime/store.js';
import { asKeyword, kebabCase } from './attributes.js';
import { localStore } from './local-store.js';
import { PortableElement } from './portable-element.js';

interface Kind<G extends GameName> {
  readonly game: G;
  /** Throws on a bad option, with a message that starts with its name in quotes. */
  readonly create: (options: object) => Model<G>;
  readonly bots?: Bots<G>;
}

/** What the `<…-model>` elements share: each owns a model, its clock and storage, and is its channel. */
export abstract class ModelElement<G extends GameName> extends PortableElement {
  static override styles = css`
    :host(:not([hidden])) {
      display: contents;
    }
  `;

  /**
   * Makes every game the same. Without it, each is different.
   */
  @property() seed?: Seed | null;

  /**
   * The slot in `localStorage`, or `none` to store nothing.
   */
  @property() storage?: string | null;

  readonly #kind: Kind<G>;
  readonly #line: Line<G>;
  #model?: Model<G>;
  #store?: Store;
  /** The options that made the model, as JSON. */
  #settings?: string;
  #error: Status['error'] = null;
  #disconnect?: () => void;
  /** Undefined until a view reports. It outlasts a connection, as views report only changes. */
  #visibleViews?: Set<string>;

  constructor(kind: Kind<G>) {
    super();
    this.#kind = kind;
    this.#line = openLine(this, kind.game);
  }

  /** The game's own options, as its model takes them. */
  protected abstract readOptions(): object;

  override connectedCallback() {
    super.connectedCallback();
    if (!this.hasUpdated) this.#listen();
    // At once, so that a page can send an intent straight after it adds the element.
    this.requestUpdate();
    this.performUpdate();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#stop();
  }

  protected override willUpdate(changed: PropertyValues) {
    super.willUpdate(changed);
    if (!this.isConnected) return;
    const [model, error] = [this.#model, this.#error];
    this.#applyOptions();
    if (this.#model === model && this.#error?.message === error?.message) return;
    if (this.#error) console.error(this.#error.message);
    this.#stop();
  }

  // Not in `willUpdate`, where Lit would miss an option that a listener sets in answer to a state.
  protected override updated(changed: PropertyValues) {
    super.updated(changed);
    if (this.isConnected && !this.#disconnect) this.#start();
  }

  protected override render() {
    const complaint = this.#error && !this.#visibleViews;
    return html`${complaint ? html`<p role="alert">${this.#error!.message}</p>` : ''}<slot></slot>`;
  }

  #listen() {
    // Capturing, so that options set a moment ago count before the model hears the event.
    for (const topic of ['join', 'intent']) {
      this.addEventListener(`${this.#kind.game}-${topic}`, () => this.performUpdate(), true);
    }
    this.#line.on('join', () => this.#model ?? this.#complain());
    this.#line.on('presence', (presence) => {
      if (typeof presence?.view !== 'string') return;
      if (!this.#visibleViews && this.#error) this.requestUpdate();
      (this.#visibleViews ??= new Set())[presence.visible ? 'add' : 'delete'](presence.view);
    });
  }

  /** Different options make a new game. Bad ones leave the game that there is. */
  #applyOptions() {
    const seed = typeof this.seed === 'number' && isFinite(this.seed) ? `${this.seed}` : this.seed;
    const options = { seed: seed ?? undefined, ...this.readOptions() };
    const slot = String(this.storage ?? '').trim() || 'default';
    try {
      const settings = JSON.stringify([slot, options]);
      if (settings !== this.#settings) {
        this.#model = this.#kind.create(options);
        this.#store = asKeyword(slot) === 'none' ? undefined : localStore(slot);
        this.#settings = settings;
      }
      this.#error = null;
    } catch (error) {
      const complaint = (error as Error).message.replace(/^"\w+"/, kebabCase);
      this.#error = { code: 'bad-option', message: `<${this.localName}> ${complaint}` };
    }
  }

  #start() {
    if (!this.#model) return this.#complain();
    // A listener may remove this element before `connect` has returned.
    let stopped = false;
    this.#disconnect = () => (stopped = true);
    const disconnect = connect(this.#model, this, {
      store: this.#store,
      bots: this.#kind.bots,
      error: this.#error,
      visibleViews: this.#visibleViews,
    });
    if (stopped) disconnect();
    else this.#disconnect = disconnect;
  }

  #stop() {
    const disconnect = this.#disconnect;
    this.#disconnect = undefined;
    disconnect?.();
  }

  #complain() {
    this.#line.emit('status', { ...NO_MODEL, error: this.#error });
  }
}
