import { css, html, type ReactiveController, type ReactiveElement } from 'lit';
import type { Status } from '../../channels/protocol.js';
import { lookOf } from '../elements/face.js';
import { focusedIn } from '../elements/focus-controller.js';
import type { Note } from '../elements/sound-controller.js';
import type { CardValue, Deck } from './deck.js';
import { Hand, hiddenHand } from './hand.js';
import { CardMotion } from './motion.js';
import { discardPile, drawPile } from './piles.js';
import type { Place } from './places.js';
import type { SeatView } from './seats.js';
import { riffle, SLAP, YOUR_TURN } from './sounds.js';
import { standings, standingsStyles } from './standings.js';
import { tableBar, tableLayout, type BarView } from './table.js';
import { tableStyles } from './table.styles.js';
import { transfersBetween, type Holding, type Transfer } from './transfers.js';
import { trick, trickStyles, type Play } from './trick.js';
import { cardWordsFor, type CardWords } from './words.js';

/** How long a full trick lies there, before its winner takes it. */
const LOOK_MS = 1100;

export interface CardTableOptions<Card extends CardValue> {
  readonly deck: Deck<Card>;
  /** The view's own `announce` and `sound`. */
  readonly announce: (news: string) => void;
  readonly sound?: { play(...notes: Note[]): void };
  /** Replaces what the table says by itself, such as for another language. */
  readonly words?: Partial<CardWords>;
}

export interface HandScene<Card> {
  /** In the order to show them. Up to 13 make a fan, and more make rows. */
  readonly cards: readonly Card[];
  /** Those that can be played, or chosen, now. */
  readonly playable?: readonly Card[];
  /** With it, a press chooses a card or puts it back. These are the ones that are chosen. */
  readonly selected?: readonly Card[];
  /** A playable card was clicked, tapped twice, dragged out, or pressed with Enter or Space. */
  readonly play?: (card: Card) => void;
  /** Why a card cannot be played. */
  readonly whyNot?: (card: Card) => string | undefined;
  /**
   * The seats that cards are passed to and come from, where the counts do not show it. Cards leave
   * by the `passTo` of the scene before, and arrive by the `passFrom` of the scene that shows them.
   */
  readonly passTo?: number;
  readonly passFrom?: number;
}

/** All that is on a table at one moment. */
export interface Scene<Card> {
  readonly seats: readonly (Pick<SeatView, 'name' | 'cards'> & Partial<SeatView>)[];
  /** Whose hand shows, at the bottom, with the others clockwise from it. Null for a spectator. */
  readonly seat: number | null;
  /** The seat on turn, or all that are. */
  readonly turn?: number | readonly number[] | null;
  /** The view's status, for each seat's look and for who is away. */
  readonly status?: Status | null;
  readonly hand?: HandScene<Card>;
  /** Once it has a `winner`, the trick lies there for a moment and then goes to that seat. */
  readonly trick?: { readonly plays: readonly Play<Card>[]; readonly winner?: number | null };
  /** With `draw`, the pile can be pressed. */
  readonly drawPile?: { readonly count: number; readonly draw?: () => void };
  /** From the bottom up. */
  readonly discardPile?: readonly Card[];
  /** More of the game's own, beside the piles. */
  readonly middle?: unknown;
  /** What to do now. Screen readers hear it when it changes. */
  readonly prompt?: string;
  /** Buttons above the hand. */
  readonly actions?: unknown;
  readonly bar?: BarView;
  /** Stands in front of the table, which takes no presses meanwhile. */
  readonly dialog?: unknown;
}

function holdingsOf<Card>({ seats, seat, hand, trick, drawPile, discardPile }: Scene<Card>) {
  const holdings = new Map<Place, Holding<Card>>(
    seats.map(({ cards }, each) => [each, { count: cards, cards: [] }]),
  );
  const faceUp = (place: Place, cards: readonly Card[], ends?: Partial<Holding<Card>>) =>
    holdings.set(place, { count: cards.length, cards, ...ends });
  if (hand && seat !== null)
    faceUp(seat, hand.cards, { from: () => hand.passFrom, to: hand.passTo });
  if (drawPile) holdings.set('draw-pile', { count: drawPile.count, cards: [] });
  if (discardPile) faceUp('discard-pile', discardPile);
  if (trick) {
    const from = (card: Card) => trick.plays.find((play) => play.card === card)?.seat;
    faceUp(
      'trick',
      trick.plays.map(({ card }) => card),
      { from, to: trick.winner },
    );
  }
  return holdings;
}

const isOnTurn = ({ turn }: Pick<Scene<unknown>, 'turn'>, seat: number | null) =>
  seat !== null && [turn].flat().includes(seat);

/**
 * Draws a card game's table from a description of it. From the difference between one scene and
 * the next it moves the cards, plays their sounds, and tells screen readers.
 */
export class CardTable<Card extends CardValue> implements ReactiveController {
  readonly #host: ReactiveElement & { strings?: { locale?: string } | null };
  readonly #options: CardTableOptions<Card>;
  readonly #hand: Hand<Card>;
  readonly #motion: CardMotion;
  #scene?: Scene<Card>;
  #hint?: string;
  /** The cards that came into the hand last, until one leaves it. */
  #fresh: readonly Card[] = [];
  #focusesHand = false;

  constructor(host: ReactiveElement, options: CardTableOptions<Card>) {
    this.#host = host;
    this.#options = options;
    this.#hand = new Hand(host, (card) => options.deck.face(card));
    this.#motion = new CardMotion(host);
    host.addController(this);
  }

  render(scene: Scene<Card>) {
    this.#follow(scene);
    const { seats, seat, status, dialog } = scene;
    const words = this.#words;
    const table = tableLayout({
      seats: seats.map((view, each) => {
        const away = status?.away?.includes(each);
        return {
          look: lookOf(status, each),
          picture: status?.pictures?.[each],
          cardsLabel: words.cards(view.cards),
          onTurn: isOnTurn(scene, each),
          away,
          ...view,
          note: away ? words.away : view.note,
        };
      }),
      near: seat ?? 0,
      label: words.players,
      middle: this.#renderMiddle(scene),
      hand: this.#renderHand(scene),
      prompt: scene.prompt,
      hint: this.#hint,
      actions: scene.actions,
      inert: !!dialog,
    });
    return html`<div class="cloth"></div>
      <div class="game">${table}${dialog}</div>
      ${tableBar(scene.bar ?? {})}`;
  }

  /** The players from first to last, for a dialog. `rounds` has each round's points, by seat. */
  standings(
    {
      seats,
      seat,
      status,
    }: Pick<Scene<Card>, 'seat' | 'status'> & { seats: readonly { name: string }[] },
    rounds: readonly (readonly number[])[],
    options?: { readonly lowWins?: boolean; readonly target?: number },
  ) {
    const rows = seats.map(({ name }, each) => {
      const points = rounds.map((round) => round[each] ?? 0);
      const total = points.reduce((sum, more) => sum + more, 0);
      return {
        name,
        look: lookOf(status, each),
        picture: status?.pictures?.[each],
        total,
        rounds: points,
        own: each === seat,
      };
    });
    return standings({ label: this.#words.scores, rows, ...options });
  }

  /** Shows a few words, large, over a seat or the middle, and says them to screen readers. */
  shout(words: string, place?: Place) {
    this.#motion.plan(() => this.#motion.shout(words, place));
    this.#options.announce(words);
    this.#host.requestUpdate();
  }

  hostUpdated() {
    if (this.#focusesHand && focusedIn(this.#host)?.matches('.slot, .stage')) {
      this.#host.renderRoot
        .querySelector<HTMLElement>('.slot[data-primary]')
        ?.focus({ preventScroll: true });
    }
    this.#focusesHand = false;
  }

  get #locale() {
    return this.#host.strings?.locale ?? 'en';
  }

  get #words(): CardWords {
    return { ...cardWordsFor(this.#locale), ...this.#options.words };
  }

  #name(card: Card) {
    return this.#options.deck.name(card, this.#locale);
  }

  #renderMiddle({
    seats,
    seat,
    hand,
    trick: played,
    drawPile: stock,
    discardPile: cards,
    middle,
  }: Scene<Card>) {
    const words = this.#words;
    const face = (card: Card) => this.#options.deck.face(card);
    const listed = (title: string, items: readonly string[]) =>
      `${title}: ${items.join(', ') || words.cards(0)}`;
    return [
      stock &&
        drawPile({
          label: `${words.draw}, ${words.cards(stock.count)}`,
          tag: stock.draw ? words.draw : `${stock.count}`,
          count: stock.count,
          press: stock.draw,
          urged: !!stock.draw && !hand?.playable?.length,
        }),
      cards &&
        discardPile({
          label: listed(
            words.discards,
            cards.slice(-1).map((card) => this.#name(card)),
          ),
          cards,
          face,
        }),
      played &&
        trick({
          ...played,
          label: listed(
            words.trick,
            played.plays.map((play) => `${seats[play.seat]?.name} ${this.#name(play.card)}`),
          ),
          seats: seats.length,
          near: seat ?? 0,
          face,
        }),
      middle,
    ];
  }

  #renderHand({ seats, seat, hand, status }: Scene<Card>) {
    if (!hand || seat === null) return hiddenHand(seat ?? 0, seats[seat ?? 0]?.cards ?? 0);
    const words = this.#words;
    const playable = (!status?.watching && hand.playable) || [];
    const hint = (hint?: string) => {
      this.#hint = hint;
      if (hint) this.#options.announce(hint);
    };
    return this.#hand.render({
      seat,
      label: `${words.hand}, ${words.cards(hand.cards.length)}`,
      active: playable.length > 0,
      cards: hand.cards.map((card) => ({
        card,
        name: this.#name(card),
        playable: playable.includes(card),
        selected: hand.selected?.includes(card),
        fresh: this.#fresh.includes(card) ? words.fresh : undefined,
      })),
      play: (card) => {
        hint();
        hand.play?.(card);
      },
      refuse: (card) => hint(hand.whyNot?.(card) ?? words.cannotPlay),
      raise: (card) => hint(words.tapAgain(this.#name(card))),
    });
  }

  /** Called while the last scene is still on the screen, so that cards can be found where they were. */
  #follow(scene: Scene<Card>) {
    const last = this.#scene;
    this.#scene = scene;
    if (!last) return;
    // Another person's hand has not been dealt: it has only come into view.
    if (last.seat !== scene.seat) {
      this.#fresh = [];
      this.#hint = undefined;
      return;
    }
    const transfers = transfersBetween(holdingsOf(last), holdingsOf(scene));
    const served = new Set(transfers.flatMap(({ to }) => (typeof to === 'number' ? to : [])));
    const isDeal = served.size === scene.seats.length && transfers.length >= 2 * served.size;
    const hasNewPrompt = scene.prompt !== last.prompt;
    if (transfers.length || hasNewPrompt) this.#hint = undefined;

    const { announce, sound } = this.#options;
    if (isDeal) {
      this.#fresh = [];
      this.#motion.plan(() =>
        this.#motion.deal(scene.drawPile ? 'draw-pile' : 'middle', [...scene.seats.keys()]),
      );
      sound?.play(...riffle(7));
    } else if (transfers.length) {
      this.#move(transfers, scene);
      this.#tell(transfers, scene);
    }
    this.#collectTrick(last, scene);
    if (hasNewPrompt && scene.prompt) announce(scene.prompt);
    if (isOnTurn(scene, scene.seat) && !isOnTurn(last, scene.seat)) sound?.play(YOUR_TURN);
    if (scene.hand?.playable?.length && (transfers.length || !last.hand?.playable?.length)) {
      this.#hand.leaveDeadCard();
      this.#focusesHand = true;
    }
  }

  #move(transfers: readonly Transfer<Card>[], scene: Scene<Card>) {
    const motion = this.#motion;
    const source = scene.drawPile ? 'draw-pile' : 'middle';
    for (const [index, { from = source, to, card }] of transfers.entries()) {
      if (to === undefined) continue;
      const origin = motion.spot(from, card);
      const was = motion.card(from, card);
      // A trick that its winner has taken is out of sight already.
      if (was && getComputedStyle(was).opacity === '0' && from === 'trick') continue;
      motion.plan(() => {
        const is = motion.card(to, card);
        if (is) motion.land(is, origin);
        else if (was) motion.send(this.#options.deck.face(card!), origin, motion.spot(to));
        else if (index < 12 && card === undefined) motion.fly(from, to, 1, index * 50);
      });
    }
  }

  #tell(transfers: readonly Transfer<Card>[], { seats, seat }: Scene<Card>) {
    const { announce, sound } = this.#options;
    const words = this.#words;
    const isPlay = ({ to }: Transfer<Card>) => to === 'trick' || to === 'discard-pile';
    for (const { from, card } of transfers.filter(isPlay)) {
      const player = seats[from as number];
      if (player && card !== undefined) announce(words.played(player.name, this.#name(card)));
    }
    const got = transfers.flatMap(({ from, to, card }) =>
      to === seat && from !== 'trick' && card !== undefined ? [card] : [],
    );
    if (got.length) announce(words.got(got.map((card) => this.#name(card)).join(', ')));
    if (got.length || transfers.some(({ from }) => from === seat)) this.#fresh = got;
    sound?.play(...(transfers.some(isPlay) ? SLAP : riffle(Math.min(transfers.length, 3))));
  }

  #collectTrick(last: Scene<Card>, { trick, seats }: Scene<Card>) {
    const winner = trick?.winner;
    if (!trick || winner == null || JSON.stringify(trick) === JSON.stringify(last.trick)) return;
    this.#options.announce(this.#words.took(seats[winner]?.name ?? ''));
    this.#motion.plan(() => {
      for (const { card } of trick.plays)
        this.#motion.collect(this.#motion.card('trick', card)!, winner, LOOK_MS);
    });
  }
}

/** All that a `CardTable` needs. They come after `themeStyles`. */
export const cardTableStyles = [
  tableStyles,
  trickStyles,
  standingsStyles,
  css`
    .suited {
      color: #1c1f2b;
      fill: currentColor;
    }

    .suited:is(.hearts, .diamonds) {
      color: var(--_red);
    }

    .rank-mark {
      fill: none;
      stroke: currentColor;
      stroke-width: 3.4;
    }
  `,
];
