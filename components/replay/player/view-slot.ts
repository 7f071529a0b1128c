import type { ReactiveController, ReactiveElement } from 'lit';
import { findViewTag, onCatalogueChange } from '../../../kit/elements/catalogue.js';
import { whenDefined } from '../../../kit/elements/page-loader.js';
import { BUILT_IN_GAMES } from '../built-in-games.js';
import { findView, gameOf, type View } from '../views.js';

/** Fills a player's slot: with its children, but for other games' views; or with a view of its own. */
export class ViewSlot implements ReactiveController {
  /** For the slot's fallback content. */
  own?: View;
  /** The children to show. */
  shown: Element[] = [];

  readonly #host: ReactiveElement;
  readonly #awaited = new Set<string>();
  #observer?: MutationObserver;
  #connection?: AbortController;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** The view that is showing, if it is one of the kit's. */
  get view(): View | undefined {
    return this.own ?? this.#viewsIn(this.shown)[0];
  }

  /** The view whose language the player speaks, also before there is a replay. */
  get speaker(): View | undefined {
    return this.view ?? this.#viewsIn([...this.#host.children])[0];
  }

  get isEmpty() {
    return !this.own && !this.shown.length;
  }

  hostConnected() {
    this.#observer = new MutationObserver(() => this.#host.requestUpdate());
    this.#observer.observe(this.#host, { childList: true });
    this.#connection = new AbortController();
    onCatalogueChange(() => this.#host.requestUpdate(), this.#connection.signal);
  }

  hostDisconnected() {
    this.#observer?.disconnect();
    this.#connection?.abort();
  }

  hostUpdated() {
    this.#host.renderRoot.querySelector('slot')!.assign(...this.shown);
  }

  choose(game: string | undefined) {
    const children = [...this.#host.children];
    this.#await(children.map(({ localName }) => localName));
    this.shown = game ? children.filter((child) => (gameOf(child) ?? game) === game) : [];
    if (!game || this.shown.length) this.own = undefined;
    else if (!this.own || gameOf(this.own) !== game) this.own = this.#create(game);
  }

  #create(game: string) {
    const page = this.#host.ownerDocument;
    const original = findView(page, game);
    if (original) return original.createCopy();
    const builtIn = BUILT_IN_GAMES.get(game);
    if (builtIn) this.#await([builtIn.view]);
    const tag = findViewTag(game);
    return tag ? page.createElement(tag) : undefined;
  }

  #viewsIn(elements: Element[]) {
    const all = elements.flatMap((element) => [element, ...element.querySelectorAll('*')]);
    return all.filter(gameOf) as View[];
  }

  /** A game's script may come after this one. */
  #await(tags: string[]) {
    for (const tag of tags) {
      if (!tag.includes('-') || customElements.get(tag) || this.#awaited.has(tag)) continue;
      this.#awaited.add(tag);
      whenDefined(tag).then(
        () => this.#host.requestUpdate(),
        () => this.#awaited.delete(tag),
      );
    }
  }
}
