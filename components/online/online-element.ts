import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { asKeyword } from '../../kit/elements/attributes.js';
import { FocusController } from '../../kit/elements/focus-controller.js';
import { shieldFields } from '../../kit/elements/keys.js';
import { LiveRegion } from '../../kit/elements/live-region.js';
import { homeServer } from '../../kit/elements/page-loader.js';
import { PortableElement } from '../../kit/elements/portable-element.js';
import { ignoreRepeatedPresses } from '../../kit/elements/repeat-guard.js';
import { Words } from '../../kit/elements/words.js';
import type { Venue } from './player-store.js';

/** What the elements that talk to a server share: its address, words, focus and a live region. */
export abstract class OnlineElement<Strings extends { locale: string }> extends PortableElement {
  /** The game's name, such as `uno`. */
  @property() game?: string | null;

  /** The address of an `arcade-server`. By default, the one that `loader.js` came from. */
  @property() server?: string | null;

  /** Replaces the words that a player sees and hears, in whole or in part. */
  @property({ attribute: false }) strings?: Partial<Strings> | null;

  readonly #words: Words<Strings>;
  readonly #news = new LiveRegion(this);
  readonly #focus = new FocusController(this, () => true);

  constructor(english: Strings) {
    super();
    this.#words = new Words(this, english);
  }

  /** The words in force: the page's `strings` over the English ones. */
  protected get text() {
    return this.#words.text;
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
    this.#news.announce(...news);
  }

  /** Tells the page's developer of a problem, once, in the console. */
  protected warn(problem: string) {
    this.#words.warn(problem.replace(/\.$/, ''));
  }

  protected override createRenderRoot() {
    const root = super.createRenderRoot();
    ignoreRepeatedPresses(root);
    shieldFields(root);
    return root;
  }

  protected override render() {
    return html`<div
      class="stage"
      part="stage"
      lang=${this.text.locale}
      translate="no"
      tabindex="-1"
    >
      ${this.renderStage()} ${this.#news.render()}
    </div>`;
  }
}
