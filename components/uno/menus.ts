import { html, nothing } from 'lit';
import type { Intent } from '../../channels/protocol.js';
import { dialog } from '../shared/dialog.js';
import { button } from './button.js';
import { cardFace } from './card.js';
import { renderLog } from './log.js';
import { narrate } from './narration.js';
import { renderRules } from './rules-page.js';
import { claimsToBeUno, decodeJson, MAX_SAVE_BYTES } from './save-files.js';
import type { Scene, Table } from './scene.js';
import { SetupForm } from './setup-form.js';
import type { UnoStrings } from './strings.js';

const TITLE_CARDS = ['red-7', 'yellow-reverse', 'wild', 'green-draw2', 'blue-3'] as const;

/** A page is a dialog over everything else. One with an intent asks whether to send it. */
type Page = 'menu' | 'rules' | 'log' | SetupForm | Intent<'uno'>;

/** The main menu, and the pages that open from it and from the table. */
export class Menus {
  /** Whether this screen may start, save and load matches. A fixed seat may not. */
  runsMatch = true;
  /** Whether there is an unfinished match. */
  canContinue = false;
  /** Why the last thing asked for did not happen. */
  problem?: string;

  readonly #table: Table;
  #pages: Page[] = [];

  constructor(table: Table) {
    this.#table = table;
  }

  get isOpen() {
    return this.#pages.length > 0;
  }

  open(page: Page) {
    this.#pages.push(page);
    this.#show();
  }

  back() {
    this.#pages.pop();
    this.#show();
  }

  closeAll() {
    this.#pages = [];
    this.problem = undefined;
  }

  /** Starts the match that the form describes, or goes to the first field that is wrong. */
  submit(text: UnoStrings) {
    const form = this.#pages.at(-1);
    if (!(form instanceof SetupForm)) return;
    const options = form.read(text);
    if (options) this.#replaceMatch({ type: 'new-match', options });
    else this.#table.focusOn('[aria-invalid=true]');
  }

  renderMain({ state, text }: Scene) {
    const { canContinue } = this;
    const table = this.#table;
    const newGame = () => this.open(new SetupForm(state.setup, text, table));
    return html`<div class="main-menu" part="menu" ?inert=${this.isOpen}>
      <slot name="title">
        <div class="title-cards">
          ${TITLE_CARDS.map(
            (card, index) => html`<i data-place=${index - 2}>${cardFace(card)}</i>`,
          )}
        </div>
        <h2>${text.title}</h2>
      </slot>
      <p>${this.runsMatch ? text.howToPlay : text.noMatch}</p>
      <div class="choices">
        ${
          this.runsMatch
            ? [
                button(text.continue, () => table.send({ type: 'continue' }), {
                  primary: canContinue,
                  disabled: !canContinue,
                }),
                button(text.newGame, newGame, { primary: !canContinue }),
                button(text.load, () => table.find('[type=file]')?.click()),
              ]
            : nothing
        }
        ${button(text.rules, () => this.open('rules'), { primary: !this.runsMatch })}
      </div>
      <input
        type="file"
        accept=".json,application/json"
        hidden
        @change=${(event: Event) => this.#load(event.target as HTMLInputElement, text)}
      />
      ${this.isOpen ? nothing : this.#renderProblem()}
      <small>${text.controls}</small>
      <slot name="menu"></slot>
    </div>`;
  }

  renderPage(scene: Scene) {
    const page = this.#pages.at(-1);
    if (!page) return nothing;
    const { state, text } = scene;
    const { send } = this.#table;
    const back = (label: string, primary = true) => button(label, () => this.back(), { primary });
    const show = (name: string, title: string, content: unknown, ...actions: unknown[]) =>
      dialog({ name, title, content: [content, this.#renderProblem()], actions });

    if (page instanceof SetupForm) {
      const start = button(text.start, () => this.submit(text), { primary: true });
      return show('setup', text.newGame, page.render(text), start, back(text.cancel, false));
    }
    switch (page) {
      case 'rules': {
        const rules = renderRules(text, state.phase === 'menu' ? undefined : state.rules);
        return show('', text.rules, rules, back(text.close));
      }
      case 'log':
        return show('', text.log, renderLog(text, narrate(scene, state.history)), back(text.close));
      case 'menu':
        return show(
          'stacked',
          text.menu,
          nothing,
          back(text.resume),
          this.runsMatch ? button(text.save, () => this.#table.save()) : nothing,
          button(text.rules, () => this.open('rules')),
          this.runsMatch ? button(text.leave, () => send({ type: 'leave' })) : nothing,
        );
      default: {
        const discard = () => {
          this.back();
          send(page);
        };
        return show('', text.discardTitle, '', back(text.cancel), button(text.discard, discard));
      }
    }
  }

  #renderProblem() {
    return this.problem ? html`<p class="problem" role="alert">${this.problem}</p>` : nothing;
  }

  #report(problem?: string) {
    this.problem = problem;
    this.#table.update();
  }

  #show() {
    this.#report();
    this.#table.focusOn();
  }

  #replaceMatch(intent: Intent<'uno'>) {
    if (this.canContinue) this.open(intent);
    else this.#table.send(intent);
  }

  async #load(input: HTMLInputElement, text: UnoStrings) {
    const file = input.files?.[0];
    // So that choosing the same file again is a change.
    input.value = '';
    if (!file) return;
    if (file.size > MAX_SAVE_BYTES) return this.#report(text['save-too-large']);
    this.#report();
    try {
      const save = decodeJson(await file.arrayBuffer());
      if (claimsToBeUno(save)) this.#replaceMatch({ type: 'load', save });
      else this.#table.send({ type: 'load', save });
    } catch {
      this.#report(text['save-unreadable']);
    }
  }
}
