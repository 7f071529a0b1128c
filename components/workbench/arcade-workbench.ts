import { html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { asJson } from '../../kit/elements/attributes.js';
import { findDefinition, findViewTag, onCatalogueChange } from '../../kit/elements/catalogue.js';
import { PortableElement } from '../../kit/elements/portable-element.js';
import type { AnyDefinition, GameDefinition } from '../../kit/rules/definition.js';
import { workbenchStyles } from './arcade-workbench.styles.js';
import { Bench } from './bench.js';
import { renderNotice } from './notice.js';
import { readRun, type Run } from './run.js';
import { SeatPanes } from './seat-panes.js';
import { SidePanel } from './side-panel.js';
import { renderToolbar } from './toolbar.js';

/**
 * A tool for a game's author: every seat and a spectator side by side, with the state, the moves
 * and the messages. After an edit of the rules it plays the same moves again, and says where they
 * part.
 *
 * @tagname arcade-workbench
 */
export class ArcadeWorkbench extends PortableElement {
  static override styles = workbenchStyles;

  /** What `defineGame` gave, or the name of a game whose model element the page defines. */
  @property() game?: AnyDefinition | string | null;

  /** The tag of the game's view. By default, that of a view of this game that the page defines. */
  @property() view?: string | null;

  /** The game's options, as an object or as JSON. */
  @property() options?: object | string | null;

  readonly #changed = () => this.requestUpdate();
  readonly #seats = new SeatPanes(this.#changed);
  readonly #side = new SidePanel(this.#changed);
  #bench?: Bench;
  #isOpen = false;
  #listeners?: AbortController;

  /** Shows the end of a run of moves, such as a problem from `checkGame`. Throws if it is none. */
  open(run: Run | string) {
    const recording = readRun(run);
    const bench = this.#currentBench();
    if (typeof bench === 'string') throw new Error(`<arcade-workbench>: ${bench}`);
    bench.examine(recording);
  }

  override connectedCallback() {
    super.connectedCallback();
    this.#listeners = new AbortController();
    onCatalogueChange(this.#changed, this.#listeners.signal);
    this.requestUpdate();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#listeners?.abort();
    this.#close();
  }

  protected override shouldUpdate(changed: PropertyValues) {
    return this.isConnected && super.shouldUpdate(changed);
  }

  protected override render() {
    const bench = this.#currentBench();
    if (typeof bench === 'string') {
      return html`<div class="bench"><p class="empty" role="status">${bench}</p></div>`;
    }
    const tag = this.view?.trim().toLowerCase() || findViewTag(bench.game.name);
    return html`<div class="bench" lang="en" dir="ltr" translate="no">
      ${renderToolbar(bench)} ${renderNotice(bench)}
      <div class="body">${this.#seats.render(bench, tag)} ${this.#side.render(bench)}</div>
    </div>`;
  }

  /** The bench for the present game and options, or else why there is none. */
  #currentBench() {
    const { game: given } = this;
    const game = typeof given === 'string' ? findDefinition(given.trim().toLowerCase()) : given;
    const options = (asJson(this.options) || {}) as Run['options'];
    const problem = !this.isConnected
      ? 'It is not on a page.'
      : !game?.rules
        ? 'Set "game" to what defineGame gave, or to the name of a game that the page defines.'
        : (typeof options !== 'object' || Array.isArray(options)) &&
          '"options" takes an object, or its JSON.';
    const last = this.#bench;
    const isSame = last?.game === game && JSON.stringify(last?.options) === JSON.stringify(options);
    if (problem || !isSame) this.#close();
    if (problem) return problem;
    if (!this.#isOpen) {
      this.#isOpen = true;
      this.#bench = new Bench(game as GameDefinition, options, this.#changed, last);
    }
    return this.#bench!;
  }

  #close() {
    this.#bench?.close();
    this.#isOpen = false;
  }
}
