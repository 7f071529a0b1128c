import { css, html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { Bots } from '../../channels/bots.js';
import type { GameDefinition } from '../rules/definition.js';
import { openLine, type Line } from '../../channels/events.js';
import type { Model } from '../../channels/model.js';
import { VisibleViews } from '../../channels/presence.js';
import { NO_MODEL, type AnyGame, type Seed, type Status } from '../../channels/protocol.js';
import { connect } from '../match/connect.js';
import type { Store } from '../storage/store.js';
import { asFlag, kebabCase } from './attributes.js';
import { LISTING, type Listing } from './catalogue.js';
import { localStore, slotOf } from './local-store.js';
import { PortableElement } from './portable-element.js';
import { quoteName, StrayOptions } from './stray-options.js';

/** Equal options give equal text. Undefined for options that are not plain data. */
function textOf(options: unknown) {
  const keepAll = (_: string, value: unknown) =>
    typeof value === 'function' || typeof value === 'symbol' ? [typeof value] : value;
  try {
    return JSON.stringify(options, keepAll);
  } catch {
    return undefined;
  }
}

/**
 * The base of the `<…-model>` elements. Each owns a model, its clock, bots and storage, and is the
 * channel of its views. A subclass passes its game to `super`, and has a property for each option.
 */
export abstract class ModelElement<G extends AnyGame> extends PortableElement {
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
   * Takes each game's seed from the player's date, so that everyone plays the same game that day.
   */
  @property() daily?: boolean | string | null;

  /**
   * The slot in `localStorage`, or `none` to store nothing.
   */
  @property() storage?: string | null;

  /**
   * Makes the page's own computer players, in a game that has any. Where it gives nothing, the
   * game's own bot plays. A new one counts from the next move, and does not restart the game.
   */
  @property({ attribute: false }) bots?: Bots<G> | null;

  readonly #game: GameDefinition<G>;
  readonly #line: Line<G>;
  #model?: Model<G>;
  #store?: Store;
  /** The options that made the model, as JSON. */
  #settings?: string;
  #error: Status['error'] = null;
  #disconnect?: () => void;
  /** It outlasts a connection, as views report only changes. */
  readonly #views = new VisibleViews();
  readonly #strays = new StrayOptions(this, (name, known) => {
    const options = known.join(', ');
    console.warn(`<${this.localName}> has no option ${quoteName(name)}; it takes ${options}.`);
  });

  constructor(game: GameDefinition<G>) {
    super();
    this.#game = game;
    this.#line = openLine(this, game.name);
  }

  /** @internal */
  get [LISTING](): Listing {
    return { game: this.#game.name, definition: this.#game };
  }

  /**
   * The game's own options, as its model takes them. By default, the subclass's properties that
   * are set. Override it to forgive what a page writes, with `asKeyword`, `asNumber` and `asFlag`.
   */
  protected readOptions(): object {
    const names = [...(this.constructor as typeof ModelElement).elementProperties.keys()];
    const own = names.filter((name) => !ModelElement.elementProperties.has(name));
    return Object.fromEntries(own.map((name) => [name, Reflect.get(this, name) ?? undefined]));
  }

  /** @ignore */
  override setAttribute(name: string, value: string) {
    super.setAttribute(name, value);
    this.#strays.check();
  }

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
    const complaint = this.#error && !this.#views.reported;
    return html`${complaint ? html`<p role="alert">${this.#error!.message}</p>` : ''}<slot></slot>`;
  }

  #listen() {
    // Capturing, so that options set a moment ago count before the model hears the event.
    for (const topic of ['join', 'intent']) {
      this.addEventListener(`${this.#game.name}-${topic}`, () => this.performUpdate(), true);
    }
    this.#line.on('join', () => this.#model ?? this.#complain());
    this.#line.on('presence', (presence) => {
      if (!this.#views.reported && this.#error) this.requestUpdate();
      this.#views.update(presence);
    });
  }

  /** Different options make a new game. Bad ones leave the game that there is. */
  #applyOptions() {
    const seed = typeof this.seed === 'number' && isFinite(this.seed) ? `${this.seed}` : this.seed;
    try {
      const daily = asFlag(this.daily) || undefined;
      const options = { seed: seed ?? undefined, daily, ...this.readOptions() };
      const slot = slotOf(this.storage);
      const settings = textOf([slot, options]);
      if (!settings || settings !== this.#settings) {
        this.#model = this.#game.create(options);
        this.#store = slot === null ? undefined : localStore(slot);
        this.#settings = settings;
      }
      if (this.bots && typeof this.bots !== 'function') throw new Error('"bots" takes a function.');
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
      bots: (level, seat) => (typeof this.bots === 'function' ? this.bots(level, seat) : null),
      error: this.#error,
      visibleViews: this.#views.reported ? this.#views : undefined,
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
