// All that a view needs only once a game has ended. It is fetched apart from the first screen.
import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import type { Status } from '../../channels/protocol.js';
import { DailyLine } from './daily-line.js';
import { describeDay } from './daily.js';
import { endScreen, type EndScreen } from './end-screen.js';
import { endScreenStyles } from './end-screen.styles.js';
import { EndingController } from './ending.js';
import { focusedIn } from './focus-controller.js';
import type { ReplayHost } from './replay-host.js';
import type { CommonStrings } from './strings.js';

type Host = ReactiveElement & ReplayHost['view'] & Pick<ReplayHost, 'strings'>;

/** What the view knows as it draws an ending. */
export interface ViewAtEnd {
  readonly status: Status | null;
  readonly result: { readonly score?: number; readonly replay?: unknown } | null;
  readonly text: Required<CommonStrings>;
  readonly number: (value: number) => string;
  readonly announce: (news: string) => void;
  readonly play: ReplayHost['play'];
}

/** Draws a view's endings, and takes the focus to each. */
export class Endings implements ReactiveController {
  static readonly styles = endScreenStyles;

  readonly #host: Host;
  readonly #ending: EndingController;
  readonly #dailyLine: DailyLine;
  #isShowing = false;
  #wasShowing = false;

  constructor(host: Host) {
    this.#host = host;
    this.#ending = new EndingController(host);
    this.#dailyLine = new DailyLine(host);
    host.addController(this);
  }

  hostUpdated() {
    if (this.#isShowing && !this.#wasShowing && focusedIn(this.#host)) {
      this.#host.focus({ preventScroll: true });
    }
    this.#wasShowing = this.#isShowing;
    this.#isShowing = false;
  }

  renderScreen(view: ViewAtEnd, screen: EndScreen, takesFocus: boolean) {
    const { score = view.result?.score } = screen;
    const withoutControls = view.status?.watching && { action: null, otherActions: nothing };
    this.#isShowing = takesFocus;
    return endScreen(
      { ...screen, score, ...withoutControls },
      {
        ...view,
        rank: this.#additions(view).rank,
        offer: this.#renderOffer(view),
        sharing: this.#renderSharing(view, screen.title, score, screen.headline),
      },
    );
  }

  /** For an end screen of the game's own. */
  renderExtras(view: ViewAtEnd, title: string, outcome?: string) {
    const score = outcome === undefined ? (view.result?.score ?? view.status?.last ?? 0) : null;
    return [this.#renderOffer(view), this.#renderSharing(view, title, score, outcome)];
  }

  #additions({ status, result }: ViewAtEnd) {
    return this.#ending.additionsTo(status?.watching ? null : result);
  }

  #renderOffer(view: ViewAtEnd) {
    const { offer } = this.#additions(view);
    return offer ? html`<div part="offer" data-own-keys>${offer}</div>` : nothing;
  }

  #renderSharing(view: ViewAtEnd, title: string, score?: number | null, headline = '') {
    const { status, result, text, number, announce, play } = view;
    if (status?.watching) return nothing;
    const day = describeDay(status, text);
    const outcome = score == null ? headline : text.dailyScore(number(score));
    const line = day && text.dailyLine(title, day.title, outcome, day.streak);
    const host = this.#host;
    const game: ReplayHost = { view: host, strings: host.strings, seat: status?.seat, play };
    // Until its script defines it, the element is empty and hidden.
    const actions = html`<arcade-replay-actions
      part="replay-actions"
      exportparts="button"
      data-own-keys
      .replay=${result?.replay}
      .game=${game}
    ></arcade-replay-actions>`;
    return [
      result?.replay ? actions : nothing,
      line ? this.#dailyLine.render(line, text, announce) : nothing,
    ];
  }
}
