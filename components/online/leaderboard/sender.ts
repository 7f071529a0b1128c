import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import type {
  LeaderboardErrorCode,
  LeaderboardPage,
  Receipt,
} from '../../../channels/leaderboard.js';
import type { GameOver, Replay } from '../../../channels/replay.js';
import { after } from '../../../channels/timers.js';
import type { Ending } from '../../../kit/elements/ending.js';
import { pageLoader } from '../../../kit/elements/page-loader.js';
import type { Entrant } from '../../../kit/rules/players.js';
import { isAt, storedName, storeName, type Venue } from '../player-store.js';
import type { LeaderboardClient } from './client.js';
import { EndingPanel } from './ending-panel.js';
import { noteOfFailure, noteOfReceipt, type Note } from './notes.js';
import { Offer, type OfferHost, type RefusedName } from './offer.js';
import { Outbox, type Run } from './outbox.js';
import type { SignedPlayer } from './signed-player.js';
import type { LeaderboardStrings } from './strings.js';
import {
  dayOf,
  finishedGame,
  forgetUnanswered,
  isSameGame,
  isUnanswered,
  keepUnanswered,
  unansweredGames,
  type FinishedGame,
  type Played,
} from './unanswered.js';

/** After this, the offer is made without the server's word that the game is ranked. */
const PATIENCE_MS = 1500;

/** A board ranks one person, so nobody is asked to send a party's score, or a bot's. */
function isSolo({ options: { players } }: Replay) {
  const [first, second] = (Array.isArray(players) ? players : []) as (Partial<Entrant> | null)[];
  return !first?.bot && !second?.name;
}

/** What the sender needs of its board. */
export interface Board {
  text(): LeaderboardStrings;
  venue(): Venue | undefined;
  client(): LeaderboardClient;
  page(): LeaderboardPage | undefined;
  /** Whether the host page has named the one board to show. */
  isFixed(): boolean;
  /** Asks the host page afresh. */
  signIn(): Promise<SignedPlayer | undefined>;
  /** As last asked. */
  signed(): SignedPlayer | undefined;
  show(board: string | undefined, day: string | null): void;
  announce(news: string): void;
  report(error: unknown): LeaderboardErrorCode;
}

/** Takes a score from the game's end, by way of the player's consent, to the server's answer. */
export class Sender implements ReactiveController, OfferHost {
  readonly #host: ReactiveElement;
  readonly #board: Board;
  readonly #outbox: Outbox;
  #offer?: Offer;
  #note?: Note;
  /** The game that is offered for the last `game-over`: its own, or a better one that waited. */
  #latest?: { readonly over: GameOver; game: FinishedGame; note?: Note };
  #panel?: EndingPanel;
  #listening?: AbortController;

  constructor(host: ReactiveElement, board: Board) {
    this.#host = host;
    this.#board = board;
    host.addController(this);
    this.#outbox = new Outbox(host, {
      submit: (run) => this.#submit(run),
      accepted: (run, receipt) => this.#accepted(run, receipt),
      failed: (run, error, isKept) => this.#failed(run, board.report(error), isKept),
    });
  }

  get text() {
    return this.#board.text();
  }

  get signed() {
    return this.#board.signed();
  }

  hostConnected() {
    const { signal } = (this.#listening = new AbortController());
    const page = this.#host.ownerDocument;
    const hearOver = ({ detail }: CustomEvent<GameOver>) => void this.#gameOver(detail);
    const hearEnding = ({ detail }: CustomEvent<Ending>) => this.#joinEnding(detail);
    page.addEventListener('game-over', hearOver, { signal });
    page.addEventListener('game-ending', hearEnding, { signal });
    for (const over of pageLoader()?.unheard ?? []) {
      // Only by then has Lit taken up the properties that were set before the element was defined.
      void this.#host.updateComplete.then(() => this.#gameOver(over));
    }
  }

  hostDisconnected() {
    this.#listening?.abort();
    this.#panel?.draw(null, '');
    this.#panel = undefined;
  }

  hostUpdated() {
    const latest = this.#latest;
    const panel = this.#panel;
    if (!latest || panel?.ending.result !== latest.over || panel.ending.signal.aborted) return;
    const offer = this.#offer && isSameGame(this.#offer.game, latest.game) && this.#offer;
    const note = latest.note && html`<p>${latest.note(this.text)}</p>`;
    panel.draw(offer && this.#canSend ? offer.renderShort() : note, this.text.locale);
  }

  render() {
    const offer = this.#offer;
    const note = offer && !this.#canSend ? this.text.signIn : this.#note?.(this.text);
    return html`${offer && this.#canSend ? offer.render() : nothing}
    ${note ? html`<p class="note" part="notice">${note}</p>` : nothing}`;
  }

  /** For another game or server. */
  reset() {
    this.#offer = this.#note = undefined;
  }

  flush() {
    void this.#outbox.flush();
  }

  /** Goes on to a game that is still unanswered, perhaps from an earlier visit. */
  offerNext() {
    const venue = this.#board.venue();
    const game = venue && unansweredGames(venue).find((each) => this.#isForHere(each));
    if (game) this.#makeOffer(game);
    else this.#offer = undefined;
    this.changed();
  }

  tell(note: Note, about?: Played) {
    // Each retry that fails has the same to say.
    if (note(this.text) !== this.#note?.(this.text)) this.#board.announce(note(this.text));
    this.#note = note;
    if (about && this.#isLatest(about)) this.#latest!.note = note;
    this.changed();
  }

  changed() {
    this.#host.requestUpdate();
  }

  answer(game: FinishedGame, name?: string) {
    const { signed } = this;
    this.#note = undefined;
    if (name && !signed) storeName(name);
    forgetUnanswered(game);
    this.offerNext();
    if (!name) return;
    this.tell((text) => text.sending, game);
    const { server, score, replay } = game;
    this.#outbox.add({ server, game: game.game, name, score, replay, player: signed?.id });
  }

  get #canSend() {
    return !!this.signed || !this.#board.page()?.signedOnly;
  }

  async #gameOver(over: GameOver | null) {
    const board = this.#board;
    const venue = board.venue();
    if (!venue || over?.game !== venue.game || !over.replay || !isSolo(over.replay)) return;
    let game = keepUnanswered(finishedGame(venue, over.score, over.replay));
    const latest = (this.#latest = { over, game });
    const cancelWait = after(this.#host, PATIENCE_MS, () => this.offerNext());
    const options = { ...over.replay.options, seed: undefined, daily: !!dayOf(game) };
    // Only the server knows which board these options belong to. If it is down, the run can wait.
    const found = await board
      .client()
      .page(venue, { options })
      .catch((error) => board.report(error));
    cancelWait();
    if (found === 'not-ranked') forgetUnanswered(game);
    else if (typeof found !== 'string' && isUnanswered(game)) {
      game = latest.game = keepUnanswered({ ...game, board: found.board });
    }
    if (!this.#isAtVenue(game)) return;
    this.offerNext();
    if (found === 'not-ranked') this.tell((text) => text.notRanked);
    else if (this.#isForHere(game)) board.show(game.board, dayOf(game));
  }

  #joinEnding(ending: Ending) {
    if (ending.result !== this.#latest?.over) return;
    this.#panel = new EndingPanel(ending, this.#host.ownerDocument);
    this.changed();
  }

  #makeOffer(game: FinishedGame, refused?: RefusedName) {
    if (!refused && this.#offer && isSameGame(this.#offer.game, game)) return;
    this.#offer = new Offer(this, game, refused);
    this.#note = undefined;
    this.#board.announce(refused ? this.text.nameRefused : this.#offer.question);
    this.changed();
  }

  /** A signed player's run waits for that player, and their token goes to no other server. */
  async #submit(run: Run) {
    const client = this.#board.client();
    if (!run.player) return client.submit(run, run.name, run.replay);
    if (run.server !== this.#board.venue()?.server) return;
    const signed = await this.#board.signIn();
    if (signed?.id === run.player) return client.submit(run, run.name, run.replay, signed.token);
  }

  #accepted(run: Run, receipt: Receipt) {
    if (!this.#isAtVenue(run)) return;
    this.tell(noteOfReceipt(receipt), run);
    const ending = this.#panel?.ending;
    // The screen shows a rank itself, beside its score.
    if (receipt.isOwn && this.#isLatest(run) && ending?.result.score === receipt.best) {
      ending.show({ rank: receipt.rank });
      this.#latest!.note = undefined;
    }
    this.#board.show(receipt.board, dayOf(run));
  }

  #failed(run: Run, code: LeaderboardErrorCode, isKept: boolean) {
    const { server, game, score, replay, player } = run;
    const needsAnother = (code === 'bad-name' && !player) || code === 'identity-required';
    const again =
      needsAnother &&
      keepUnanswered(finishedGame({ server, game }, score, replay as unknown as Replay));
    if (!this.#isAtVenue(run)) return;
    if (again && code === 'bad-name') {
      if (storedName() === run.name) storeName('');
      return this.#makeOffer(again, { name: run.name, isUnfolded: !!this.#panel?.hasFocus });
    }
    this.tell(noteOfFailure(code, isKept), run);
  }

  #isLatest({ score, replay }: Played) {
    const game = this.#latest?.game;
    return score === game?.score && replay.options?.seed === game.replay.options.seed;
  }

  #isAtVenue(other: Venue) {
    const venue = this.#board.venue();
    return !!venue && isAt(venue)(other);
  }

  #isForHere({ board }: FinishedGame) {
    return !this.#board.isFixed() || !board || board === this.#board.page()?.board;
  }
}
