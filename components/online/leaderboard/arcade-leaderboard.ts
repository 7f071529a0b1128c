import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { dayOfSeed } from '../../../channels/daily.js';
import {
  PERIODS,
  type LeaderboardError,
  type LeaderboardErrorCode,
  type LeaderboardPage,
  type LeaderboardRow,
  type Period,
  type Receipt,
} from '../../../channels/leaderboard.js';
import { after } from '../../../channels/timers.js';
import { nameKey } from '../../../channels/names.js';
import type { GameOver, Replay } from '../../../channels/replay.js';
import { asKeyword } from '../../../kit/elements/attributes.js';
import { holdsFocus } from '../../../kit/elements/focus-controller.js';
import { themeStyles } from '../../../kit/elements/theme.styles.js';
import { button, controlStyles, icon } from '../controls.js';
import { OnlineElement } from '../online-element.js';
import { isAt, storeName } from '../player-store.js';
import { leaderboardClient } from './client.js';
import { leaderboardStyles } from './leaderboard.styles.js';
import { Offer } from './offer.js';
import { Outbox, type Run } from './outbox.js';
import { ownEntries, storeEntry } from './own-entries.js';
import { leaderboardStrings, type LeaderboardStrings } from './strings.js';
import { boardName, renderBoards, renderPeriods, renderTable } from './table.js';
import {
  finishedGame,
  forgetUnanswered,
  isUnanswered,
  keepUnanswered,
  unansweredGames,
  type FinishedGame,
} from './unanswered.js';

/** After this, the offer is made without the server's word that the game is ranked. */
const PATIENCE_MS = 1500;

const CUP = 'M7 4h10v5a5 5 0 01-10 0zM7 6H4v1a4 4 0 004 4m9-5h3v1a4 4 0 01-4 4m-4 3v6m-4 0h8';

/** A function of the words, so that it follows a change of language. */
type Note = (text: LeaderboardStrings) => string;

const REFUSALS: Partial<Record<LeaderboardErrorCode, Note>> = {
  'not-ranked': (text) => text.notRanked,
  'wrong-day': (text) => text.wrongDay,
};

/**
 * @tagname arcade-leaderboard
 * @summary A game's best scores from an `arcade-server`, which plays each one's replay through.
 *
 * @slot title - Replaces the heading.
 *
 * @csspart stage - Everything.
 * @csspart periods - The choice of today, this week and all time.
 * @csspart row - A score.
 * @csspart own-row - A score that was sent from this browser.
 * @csspart offer - The question after a game.
 * @csspart field - The field for a name, and the list of boards.
 * @csspart button - A button with words.
 * @csspart icon-button - The button that opens a row's replay.
 * @csspart notice - What became of a score, or why there are none to show.
 *
 * @cssproperty --arcade-surface - The background.
 * @cssproperty --arcade-text - Text.
 * @cssproperty --arcade-accent - The main button, and the player's own rows.
 * @cssproperty --arcade-on-accent - Text on the accent.
 * @cssproperty --arcade-focus - The focus ring.
 * @cssproperty --arcade-radius - The rounding of corners.
 * @cssproperty --arcade-font - The font family.
 */
export class ArcadeLeaderboard extends OnlineElement<LeaderboardStrings> {
  static override styles = [themeStyles, controlStyles, leaderboardStyles];

  /**
   * Shows only the board for these options of the game; as an attribute, they are JSON. Without
   * it, the player chooses among the server's boards, and a finished game picks its own.
   */
  @property() options?: object | string | null;

  /** The period that it opens on: `day`, `week` or `all`. */
  @property() period?: string | null;

  /**
   * Tests and stories put a server of their own here.
   * @internal
   */
  client = leaderboardClient;

  @state() private chosenPeriod: Period = 'all';
  @state() private page?: LeaderboardPage;
  @state() private isLoading = false;
  @state() private failure?: LeaderboardErrorCode;
  @state() private offer?: Offer;
  @state() private note?: Note;
  @state() private watching?: object;

  readonly #outbox = new Outbox(this, {
    submit: (run) => this.client.submit(run, run.name, run.replay),
    accepted: (run, receipt) => this.#accepted(run, receipt),
    failed: (run, error, isKept) => this.#failed(run, error, isKept),
  });
  /** What the page last asked for. A framework sets equal values again on each render. */
  #request?: string;
  #options?: object;
  #board?: string;
  #own: ReadonlySet<string> = new Set();
  /** Rises with each load, so that a slow answer does not replace a later one. */
  #loads = 0;
  /** The button that opened the replay, which gets the focus back. */
  #opener?: HTMLElement | null;
  #listening?: AbortController;

  constructor() {
    super(leaderboardStrings);
  }

  override connectedCallback() {
    super.connectedCallback();
    const { signal } = (this.#listening = new AbortController());
    const hear = ({ detail }: CustomEvent<GameOver>) => void this.#gameOver(detail);
    this.ownerDocument.addEventListener('game-over', hear, { signal });
    this.#request = undefined;
    this.requestUpdate();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#listening?.abort();
  }

  protected override willUpdate(changed: PropertyValues) {
    super.willUpdate(changed);
    if (changed.has('period')) this.#readPeriod();
    const { venue } = this;
    const request = JSON.stringify([venue, this.options]);
    if (!this.isConnected) return;
    if (changed.has('game') || changed.has('server')) this.offer = this.note = undefined;
    if (request !== this.#request) {
      this.#request = request;
      this.#options = this.#readOptions();
      this.page = this.#board = this.watching = undefined;
      this.#offerNext();
      void this.#outbox.flush();
    } else if (!changed.has('period')) return;
    void this.#load();
  }

  protected override updated(changed: PropertyValues) {
    super.updated(changed);
    if (!changed.has('watching') || !holdsFocus(this)) return;
    (this.renderRoot.querySelector<HTMLElement>('arcade-replay') ?? this.#opener)?.focus();
  }

  protected override renderStage() {
    const { text, offer, note, watching } = this;
    const choosePeriod = (period: Period) => {
      this.chosenPeriod = period;
      void this.#load();
    };
    return html`<div class="sheet" ?inert=${!!watching}>
        <div class="heading">
          <slot name="title"><h2>${icon(CUP)} ${text.title}</h2></slot>
          ${this.#renderBoard()}
        </div>
        ${offer?.render(text, (name) => this.#answer(offer, name))}
        ${note ? html`<p class="note" part="notice">${note(text)}</p>` : nothing}
        ${renderPeriods(this.chosenPeriod, text, choosePeriod)}
        <div
          class="rows"
          role="group"
          aria-label=${text.title}
          aria-busy=${this.isLoading}
          tabindex="0"
        >
          ${this.#renderRows()}
        </div>
      </div>
      ${
        watching
          ? html`<arcade-replay
              autoplay
              closable
              .replay=${watching}
              .strings=${guard([text], () => ({ locale: text.locale }))}
              @close=${() => (this.watching = undefined)}
            ></arcade-replay>`
          : nothing
      }`;
  }

  #renderBoard() {
    const { page, text } = this;
    if (!page || page.boards.length < 2) return nothing;
    const board = page.boards.find(({ id }) => id === page.board)!;
    if (this.#options) return html`<small>${boardName(board, text)}</small>`;
    return renderBoards({ ...page, board: this.#board ?? page.board }, text, (id) => {
      this.#board = id;
      void this.#load();
    });
  }

  #renderRows() {
    const { page, text, failure } = this;
    const message = (...content: unknown[]) => html`<div class="message">${content}</div>`;
    const notice = (words: string) => html`<p part="notice" role="status">${words}</p>`;
    if (failure === 'not-ranked' || failure === 'bad-request')
      return message(notice(text.notSetUp));
    if (failure)
      return message(
        notice(text.unreachable),
        button(text.tryAgain, () => this.#load()),
      );
    if (!page) return message(html`<div class="spinner"></div>`, notice(text.loading));
    if (!page.rows.length) return message(icon(CUP), notice(text.empty));
    const canWatch = !!customElements.get('arcade-replay');
    const watch = canWatch ? (row: LeaderboardRow) => void this.#watch(row) : undefined;
    return renderTable({ page, text, own: this.#own, watch });
  }

  #readPeriod() {
    const period = PERIODS.find((each) => each === asKeyword(this.period));
    if (this.period && !period) this.warn('"period" takes day, week or all');
    this.chosenPeriod = period ?? 'all';
  }

  #readOptions() {
    const { options } = this;
    if (!options) return;
    try {
      return typeof options === 'string' ? (JSON.parse(options) as object) : options;
    } catch {
      this.warn('"options" takes JSON, such as {"difficulty": "easy"}');
    }
  }

  async #load() {
    const { venue } = this;
    const load = ++this.#loads;
    this.failure = venue ? undefined : 'not-ranked';
    this.isLoading = !!venue;
    if (!venue) return;
    const board = this.#board ?? this.page?.board;
    const { all, best } = ownEntries(venue, board);
    try {
      const query = { period: this.chosenPeriod, board, options: this.#options, own: best };
      const page = await this.client.page(venue, query);
      if (load !== this.#loads) return;
      this.page = page;
      this.#own = all;
      if (this.#options) this.#offerNext();
    } catch (error) {
      if (load !== this.#loads) return;
      this.failure = this.#report(error);
    }
    this.isLoading = false;
  }

  async #gameOver(over: GameOver | null) {
    const { venue } = this;
    if (!venue || over?.game !== venue.game || !over.replay) return;
    const game = finishedGame(venue, over.score, over.replay);
    const kept = keepUnanswered(game);
    const cancelWait = after(this, PATIENCE_MS, () => isUnanswered(kept) && this.#offer(kept));
    const { seed, ...options } = over.replay.options;
    const query = { period: 'day', options: { ...options, daily: !!dayOfSeed(seed) } } as const;
    const request = this.#request;
    // Only the server knows which board these options belong to. If it is down, the run can wait.
    const found = await this.client.page(venue, query).catch((error) => this.#report(error));
    cancelWait();
    const board = typeof found === 'string' ? undefined : found.board;
    if (found === 'not-ranked') forgetUnanswered(kept);
    const best = isUnanswered(kept) && keepUnanswered({ ...kept, board });
    if (request !== this.#request) return;
    if (found === 'not-ranked') this.#tell((text) => text.notRanked);
    if (!best || !this.#isForHere(best)) return this.#offerNext();
    this.#offer(best);
    this.#show(board);
  }

  #isForHere({ board }: FinishedGame) {
    return !this.#options || !board || board === this.page?.board;
  }

  #offer(game: FinishedGame) {
    if (!this.#isAtVenue(game) || this.offer?.game.key === game.key) return;
    this.offer = new Offer(this, game);
    this.note = undefined;
    this.announce(this.offer.question(this.text));
  }

  /** Goes on to a game that is still unanswered, perhaps from an earlier visit. */
  #offerNext() {
    const { venue } = this;
    const game = venue && unansweredGames(venue).find((each) => this.#isForHere(each));
    if (game) this.#offer(game);
    else this.offer = undefined;
  }

  #isAtVenue(game: Run | FinishedGame) {
    return !!this.venue && isAt(this.venue)(game);
  }

  #answer({ game }: Offer, name?: string) {
    this.note = undefined;
    forgetUnanswered(game);
    if (name) storeName(name);
    this.#offerNext();
    if (!name) return;
    this.#tell((text) => text.sending);
    this.#outbox.add({ ...this.venue!, name, score: game.score, replay: game.replay });
  }

  #accepted(run: Run, receipt: Receipt) {
    // An answer that was lost on its way makes the player's own run look like a second sending.
    const isOwn = receipt.isNew || nameKey(receipt.name) === nameKey(run.name);
    if (isOwn) storeEntry({ server: run.server, game: run.game }, receipt);
    if (!this.#isAtVenue(run)) return;
    this.#tell(({ locale, sent, alreadyThere }) =>
      isOwn
        ? sent(receipt.score.toLocaleString(locale), receipt.rank.toLocaleString(locale))
        : alreadyThere,
    );
    this.#show(receipt.board);
  }

  #failed(run: Run, error: LeaderboardError, isKept: boolean) {
    const code = this.#report(error);
    const venue = { server: run.server, game: run.game };
    const again =
      code === 'bad-name' &&
      keepUnanswered(finishedGame(venue, run.score, run.replay as unknown as Replay));
    if (!this.#isAtVenue(run)) return;
    if (again) this.offer = new Offer(this, again, this.text.nameRefused);
    else this.#tell(isKept ? (text) => text.kept : (REFUSALS[code] ?? ((text) => text.refused)));
  }

  #show(board: string | undefined) {
    if (!this.#options) this.#board = board ?? this.#board;
    void this.#load();
  }

  async #watch({ id }: LeaderboardRow) {
    this.#opener = this.shadowRoot!.activeElement as HTMLElement | null;
    try {
      this.watching = await this.client.replay(this.venue!, id);
    } catch (error) {
      const isEarly = this.#report(error) === 'not-yet';
      this.#tell((text) => (isEarly ? text.notYet : text.noReplay));
    }
  }

  #tell(note: Note) {
    // Each retry that fails has the same to say.
    if (note(this.text) !== this.note?.(this.text)) this.announce(note(this.text));
    this.note = note;
  }

  #report(caught: unknown) {
    const { code, message } = caught as LeaderboardError;
    this.warn(`${code}: ${message}`);
    return code;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'arcade-leaderboard': ArcadeLeaderboard;
  }
}
