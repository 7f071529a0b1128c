// The page at `/admin`. The server's build bundles it.
import { html, LitElement, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import type { BoardAnswer, PlayerAnswer, RoomAnswer, RowAnswer } from '../src/admin/answers.js';
import type { Action } from './actions.js';
import { ask, hasToken, NotAllowed, path, setToken } from './api.js';
import { renderPlayers, renderRooms, renderRows } from './lists.js';
import { pageStyles } from './page.styles.js';

const REFRESH_MS = 5000;
const SECTIONS = { rooms: 'Rooms', players: 'Players', boards: 'Boards' };
const PERIODS = { all: 'All time', week: 'This week', day: 'Today (UTC)' };

type Section = keyof typeof SECTIONS;

const sectionInAddress = () =>
  (Object.keys(SECTIONS).find((name) => location.hash === `#${name}`) ?? 'rooms') as Section;

const boardName = ({ game, title, id }: BoardAnswer) => `${game}: ${title ?? id}`;

const fieldsOf = (form: EventTarget | null) =>
  Object.fromEntries(new FormData(form as HTMLFormElement)) as Record<string, string | undefined>;

class AdminPage extends LitElement {
  static override styles = pageStyles;

  @state() private isSignedIn = hasToken();
  @state() private section = sectionInAddress();
  @state() private content: unknown;
  @state() private problem?: string;
  @state() private news?: string;
  @state() private confirming?: Action;
  @state() private watching?: object;

  #filter: ReturnType<typeof fieldsOf> = {};
  #boards: BoardAnswer[] = [];
  /** Rises with each load, so that a slow answer does not replace a later one. */
  #loads = 0;

  constructor() {
    super();
    addEventListener('hashchange', () => {
      this.section = sectionInAddress();
      this.content = this.news = undefined;
      this.#filter = {};
      void this.#load();
    });
    setInterval(
      () => this.section === 'rooms' && !document.hidden && void this.#load(),
      REFRESH_MS,
    );
    void this.#load();
  }

  protected override render() {
    return html`<main>
      <header>
        <h1>Arcade admin</h1>
        ${this.isSignedIn ? html`<button @click=${() => this.#signOut()}>Sign out</button>` : nothing}
      </header>
      ${this.problem ? html`<p role="alert">${this.problem}</p>` : nothing}
      ${this.isSignedIn ? this.#renderSection() : this.#renderSignIn()} ${this.#renderDialog()}
    </main>`;
  }

  protected override updated() {
    const dialog = this.renderRoot.querySelector('dialog');
    if (dialog && !dialog.open) dialog.showModal();
  }

  #renderSignIn() {
    const submit = (event: Event) => {
      event.preventDefault();
      setToken(fieldsOf(event.target).token!);
      void this.#load();
    };
    return html`<form @submit=${submit}>
      <label>
        Admin token <input name="token" type="password" autocomplete="current-password" required />
      </label>
      <button class="primary">Sign in</button>
    </form>`;
  }

  #renderSection() {
    const { section } = this;
    const filter = ({ currentTarget }: Event) => {
      this.#filter = fieldsOf(currentTarget);
      void this.#load();
    };
    const filters = section !== 'rooms' && this.#renderFilters();
    return html`<nav>
        ${Object.entries(SECTIONS).map(
          ([name, title]) =>
            html`<a href="#${name}" aria-current=${name === section ? 'page' : nothing}
              >${title}</a
            >`,
        )}
      </nav>
      <h2 tabindex="-1">${SECTIONS[section]}</h2>
      ${
        filters
          ? html`<form @input=${filter} @submit=${(event: Event) => event.preventDefault()}>
              ${filters}
            </form>`
          : nothing
      }
      <div role="status">${this.news ? html`<p>${this.news}</p>` : nothing}</div>
      ${this.content}`;
  }

  #renderFilters() {
    if (this.section === 'players') {
      return html`<label>Name or id <input name="search" type="search" /></label>
        <label><input name="banned" type="checkbox" /> Banned only</label>`;
    }
    const select = (name: string, label: string, choices: object) =>
      html`<select name=${name} aria-label=${label}>
        ${Object.entries(choices).map(([value, text]) => html`<option value=${value}>${text}</option>`)}
      </select>`;
    return (
      this.#boards.length > 0 &&
      html`${select('board', 'Board', this.#boards.map(boardName))}
      ${select('period', 'Period', PERIODS)}`
    );
  }

  #renderDialog() {
    const { confirming, watching } = this;
    if (!confirming && !watching) return nothing;
    const close = () => this.renderRoot.querySelector('dialog')!.close();
    const confirm = () => {
      close();
      void this.#run(confirming!);
    };
    return html`<dialog
      aria-label=${confirming?.label ?? 'Replay'}
      @close=${() => (this.confirming = this.watching = undefined)}
    >
      ${
        confirming
          ? html`<p>${confirming.warning}</p>`
          : html`<arcade-replay autoplay .replay=${watching}></arcade-replay>`
      }
      <div class="actions">
        <button autofocus @click=${close}>${confirming ? 'Cancel' : 'Done'}</button>
        ${confirming && html`<button class="primary" @click=${confirm}>${confirming.label}</button>`}
      </div>
    </dialog>`;
  }

  readonly #act = (action: Action) => {
    if (action.warning) this.confirming = action;
    else void this.#run(action);
  };

  async #run(action: Action) {
    this.news = undefined;
    try {
      await action.run();
    } catch (error) {
      return this.#fail(error);
    }
    if (!action.done) return;
    await this.#load();
    this.news = action.done;
    await this.updateComplete;
    // The button has gone with its row.
    if (!this.shadowRoot!.activeElement) this.renderRoot.querySelector('h2')?.focus();
  }

  async #load() {
    if (!hasToken()) return;
    const load = ++this.#loads;
    try {
      const content = await this.#fetchSection();
      if (load !== this.#loads) return;
      this.content = content;
      this.isSignedIn = true;
      this.problem = undefined;
    } catch (error) {
      if (load === this.#loads) this.#fail(error);
    }
  }

  async #fetchSection() {
    const { search = '', banned, board: chosen, period = 'all' } = this.#filter;
    if (this.section === 'rooms')
      return renderRooms(await ask<RoomAnswer[]>('admin/rooms'), this.#act);
    if (this.section === 'players') {
      const found = await ask<PlayerAnswer[]>(
        path`players?search=${search}` + (banned ? '&banned' : ''),
      );
      return renderPlayers(
        found,
        this.#act,
        'Nobody here. Those who have sent no score are under Rooms.',
      );
    }
    this.#boards = await ask<BoardAnswer[]>('admin/boards');
    const board = this.#boards[Number(chosen ?? 0)];
    if (!board) return html`<p class="empty">The config has no leaderboards.</p>`;
    const { game, id } = board;
    const rows = await ask<RowAnswer[]>(path`admin/boards/${game}?board=${id}&period=${period}`);
    return renderRows(game, rows, this.#act, async (row) => {
      this.watching = await ask<object>(path`leaderboards/${game}/${row.id}`);
    });
  }

  #fail(error: unknown) {
    if (error instanceof NotAllowed) this.#signOut();
    this.problem =
      error instanceof NotAllowed ? 'That is not the admin token.' : (error as Error).message;
  }

  #signOut() {
    setToken('');
    this.#loads++;
    this.isSignedIn = false;
    this.content = this.news = this.problem = undefined;
  }
}

customElements.define('admin-page', AdminPage);
