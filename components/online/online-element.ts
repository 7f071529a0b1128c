import { html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { asKeyword } from '../../kit/elements/attributes.js';
import { FocusController } from '../../kit/elements/focus-controller.js';
import { shieldFields } from '../../kit/elements/keys.js';
import { mergeStrings } from '../../kit/elements/merge-strings.js';
import { homeServer } from '../../kit/elements/page-loader.js';
import { PortableElement } from '../../kit/elements/portable-element.js';
import { ignoreRepeatedPresses } from '../../kit/elements/repeat-guard.js';
import type { Venue } from './player-store.js';

/** What the elements that talk to a server share: its address, words, focus and a live region. */
export abstract class OnlineElement<Strings extends { locale: string }> extends PortableElement {
  /** The game's name, such as `uno`. */
  @property() game?: string | null;

  /** The address of an `arcade-server`. By default, the one that `loader.js` came from. */
  @property() server?: string | null;

  /** Replaces the words that a player sees and hears, in whole or in part. */
  @property({ attribute: false }) strings?: Partial<Strings> | null;

  /** The words in force: the page's `strings` over the English ones. */
  protected text: Strings;

  readonly #english: Strings;
  readonly #focus = new FocusController(this, () => true);
  readonly #warnings = new Set<string>();
  #news: string[] = [];

  constructor(english: Strings) {
    super();
    this.text = this.#english = english;
  }

  /** Focuses the control that the player is most likely to want. */
  override focus(options?: FocusOptions) {
    if (this.isConnected) this.performUpdate();
    this.#focus.focus(options);
  }

  protected abstract renderStage(): unknown;

  /** Undefined until the page has given both a game and a server. */
  protected get venue(): Venue | undefined {
    const game = asKeyword(this.game) as string | undefined;
    const address = this.server?.trim() || homeServer();
    if (!game || !address) return;
    if (URL.canParse(address, this.baseURI)) {
      const { href, protocol } = new URL(address, this.baseURI);
      if (/^(http|ws)s?:$/.test(protocol)) return { game, server: href.replace(/\/+$/, '') };
    }
    this.warn('"server" takes an address, such as "https://games.example.org"');
  }

  /** Says something to screen readers. */
  protected announce(...news: string[]) {
    this.#news.push(...news);
    this.requestUpdate();
  }

  /** Tells the page's developer of a problem, once, in the console. */
  protected warn(problem: string) {
    if (this.#warnings.has(problem)) return;
    this.#warnings.add(problem);
    console.warn(`<${this.localName}> ${problem}`);
  }

  protected override createRenderRoot() {
    const root = super.createRenderRoot();
    ignoreRepeatedPresses(root);
    shieldFields(root);
    return root;
  }

  protected override willUpdate(changed: PropertyValues) {
    super.willUpdate(changed);
    if (!changed.has('strings')) return;
    this.text = mergeStrings(this.#english, this.strings, (problem) => this.warn(problem));
  }

  protected override render() {
    return html`<div
      class="stage"
      part="stage"
      lang=${this.text.locale}
      translate="no"
      tabindex="-1"
    >
      ${this.renderStage()}
      <div class="news unseen-text" aria-live="polite"></div>
    </div>`;
  }

  protected override updated(changed: PropertyValues) {
    super.updated(changed);
    if (!this.#news.length) return;
    // A new element each time, so that the same words are read out again.
    const paragraph = document.createElement('p');
    paragraph.textContent = this.#news.join(' ');
    this.renderRoot.querySelector('.news')!.replaceChildren(paragraph);
    this.#news = [];
  }
}
