import { property } from 'lit/decorators.js';
import { shieldFields } from './keys.js';
import { PortableElement } from './portable-element.js';
import type { CommonStrings } from './strings.js';
import { Words } from './words.js';

/** The base of `<GAME-rules>`, the form in which the host of an online room sets a game's options. */
export abstract class RulesForm<
  Options extends object,
  Strings extends CommonStrings,
> extends PortableElement {
  /** The options of a match, without its players. */
  @property({ attribute: false }) options?: Options | null;

  /** The number of players so far. */
  @property({ type: Number }) seats?: number | null;

  /** Shows the rules, and takes no edits. */
  @property({ type: Boolean }) readonly = false;

  /** Replaces the words that a player sees and hears, in whole or in part. */
  @property({ attribute: false }) strings?: Partial<Strings> | null;

  readonly #words: Words<Required<Strings> & CommonStrings>;

  constructor(english: Required<Strings>) {
    super();
    this.#words = new Words(this, english);
  }

  /** The words in force: the page's `strings` over the English ones. */
  protected get text(): Required<Strings> {
    return this.#words.text;
  }

  /** Why the options do not suit this number of players, in a player's words; or empty. */
  get problem() {
    return '';
  }

  /** What the game calls a team, counting from 0. By default the lobby numbers them. */
  teamName?(team: number): string;

  /** False while a field is `aria-invalid`, and that field then takes the focus. */
  reportValidity() {
    this.performUpdate();
    const field = this.renderRoot.querySelector<HTMLElement>('[aria-invalid="true"]');
    field?.focus();
    return !field;
  }

  /** Takes the player's edit as `options`, and fires `change`. */
  protected edited(options: Options) {
    this.options = options;
    this.dispatchEvent(new Event('change', { bubbles: true }));
  }

  protected override createRenderRoot() {
    const root = super.createRenderRoot();
    shieldFields(root);
    return root;
  }
}
