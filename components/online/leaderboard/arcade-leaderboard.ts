import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import {
  PERIODS,
  type LeaderboardError,
  type LeaderboardErrorCode,
  type LeaderboardPage,
  type LeaderboardRow,
  type Period,
} from '../../../channels/leaderboard.js';
import { asKeyword } from '../../../kit/elements/attributes.js';
import { button } from '../../../kit/elements/button.js';
import { holdsFocus } from '../../../kit/elements/focus-controller.js';
import { canDefine, whenDefined } from '../../../kit/elements/page-loader.js';
import { themeStyles } from '../../../kit/elements/theme.styles.js';
import { tokenOf, type Identity } from '../../../online/identity.js';
import { controlStyles, icon } from '../controls.js';
import { OnlineElement } from '../online-element.js';
import { leaderboardClient } from './client.js';
import { leaderboardStyles } from './leaderboard.styles.js';
import { keylessEntries } from './own-entries.js';
import { Sender } from './sender.js';
import { readToken, type SignedPlayer } from './signed-player.js';
import { leaderboardStrings, type LeaderboardStrings } from './strings.js';
import { boardName, renderBoards, renderPeriods, renderTable } from './table.js';

const CUP = 'M7 4h10v5a5 5 0 01-10 0zM7 6H4v1a4 4 0 004 4m9-5h3v1a4 4 0 01-4 4m-4 3v6m-4 0h8';

/**
 * @tagname arcade-leaderboard
 * @summary A game's best scores from an `arcade-server`, which plays each one's replay through.
 *
 * @slot title - Replaces the heading.
 *
 * @csspart stage - Everything.
 * @csspart periods - The choice of today, this week and all time.
 * @csspart row - A score.
 * @csspart own-row - The player's own row.
 * @csspart picture - A signed player's picture, or the tick that stands for it.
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

  /** The period that it opens on: `day`, `week` or `all`. By default a daily board opens on its day. */
  @property() period?: string | null;

  /** The host site's token for a signed player, or a function that gives a fresh one. */
  @property() identity?: Identity | null;

  /**
   * Tests and stories put a server of their own here.
   * @internal
   */
  client = leaderboardClient;

  @state() private chosenPeriod?: Period;
  @state() private page?: LeaderboardPage;
  @state() private isLoading = false;
  @state() private failure?: LeaderboardErrorCode;
  @state() private signed?: SignedPlayer;
  @state() private watching?: object;

  readonly #sender = new Sender(this, {
    text: () => this.text,
    venue: () => this.venue,
    client: () => this.client,
    page: () => this.page,
    isFixed: () => !!this.#options,
    signIn: () => this.#signIn(),
    signed: () => this.signed,
    show: (board, day) => this.#show(board, day),
    announce: (news) => this.announce(news),
    report: (error) => this.#report(error),
  });
  /** What the page last asked for. A framework sets equal values again on each render. */
  #request?: string;
  #options?: object;
  #board?: string;
  /** That of the daily game which was last played here. It may have begun before midnight. */
  #day?: string;
  /** Rises with each load, so that a slow answer does not replace a later one. */
  #loads = 0;
  /** The button that opened the replay, which gets the focus back. */
  #opener?: HTMLElement | null;

  constructor() {
    super(leaderboardStrings);
  }

  override connectedCallback() {
    super.connectedCallback();
    this.#request = undefined;
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues) {
    super.willUpdate(changed);
    if (changed.has('period')) this.#readPeriod();
    const { venue } = this;
    const request = JSON.stringify([venue, this.options]);
    if (!this.isConnected) return;
    if (changed.has('game') || changed.has('server')) this.#sender.reset();
    if (request !== this.#request) {
      this.#request = request;
      this.#options = this.#readOptions();
      this.page = this.#board = this.#day = this.watching = undefined;
      this.#sender.offerNext();
    } else if (!changed.has('period') && !changed.has('identity')) return;
    this.#sender.flush();
    void this.#load();
  }

  protected override updated(changed: PropertyValues) {
    super.updated(changed);
    if (!changed.has('watching') || !holdsFocus(this)) return;
    (this.renderRoot.querySelector<HTMLElement>('arcade-replay') ?? this.#opener)?.focus();
  }

  protected override renderStage() {
    const { text, watching } = this;
    const choosePeriod = (period: Period) => {
      this.chosenPeriod = period;
      this.#day = undefined;
      void this.#load();
    };
    return html`<div class="sheet" ?inert=${!!watching}>
        <div class="heading">
          <slot name="title"><h2>${icon(CUP)} ${text.title}</h2></slot>
          ${this.#renderBoard()}
        </div>
        ${this.#sender.render()}
        ${renderPeriods(this.chosenPeriod ?? this.page?.period ?? 'all', text, choosePeriod)}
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
    const canWatch = canDefine('arcade-replay');
    const watch = canWatch ? (row: LeaderboardRow) => void this.#watch(row) : undefined;
    return renderTable({ page, text, watch });
  }

  #readPeriod() {
    const period = PERIODS.find((each) => each === asKeyword(this.period));
    if (this.period && !period) this.warn('"period" takes day, week or all');
    this.chosenPeriod = period;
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
    try {
      const signed = await this.#signIn();
      const own = signed ? [] : keylessEntries(venue);
      const query = { period: this.chosenPeriod, board, options: this.#options, day: this.#day };
      const page = await this.client.page(venue, { ...query, own }, signed?.token);
      if (load !== this.#loads) return;
      this.page = page;
      if (this.#options) this.#sender.offerNext();
    } catch (error) {
      if (load !== this.#loads) return;
      this.failure = this.#report(error);
    }
    this.isLoading = false;
  }

  /** If the host page fails to give a token, the player stays who they were. */
  async #signIn() {
    try {
      const token = await tokenOf(this.identity);
      this.signed = token ? readToken(token) : undefined;
    } catch (error) {
      this.warn(`"identity" gave no JWT: ${String(error)}`);
    }
    return this.signed;
  }

  #show(board: string | undefined, day: string | null) {
    if (!this.#options) this.#board = board ?? this.#board;
    this.#day = day ?? undefined;
    void this.#load();
  }

  async #watch({ id }: LeaderboardRow) {
    this.#opener = this.shadowRoot!.activeElement as HTMLElement | null;
    try {
      const replay = this.client.replay(this.venue!, id, (await this.#signIn())?.token);
      // Until the player has come there would be no way back to the board.
      [this.watching] = await Promise.all([replay, whenDefined('arcade-replay')]);
    } catch (error) {
      const isEarly = this.#report(error) === 'not-yet';
      this.#sender.tell((text) => (isEarly ? text.notYet : text.noReplay));
    }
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
