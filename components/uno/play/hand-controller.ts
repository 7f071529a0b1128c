import type { ReactiveElement } from 'lit';
import type { UnoCard, UnoState } from '../../../channels/uno.js';
import { claimKey } from '../../../kit/elements.js';
import { handChanges, playsOf } from '../common/state.js';

export interface HeldCard {
  readonly card: UnoCard;
  /** Stays with the card while it is in the hand, and tells two copies apart. */
  readonly key: number;
  readonly playable: boolean;
  /** Drawn since the player's last turn. */
  readonly isNew: boolean;
}

function drawnLately(state: UnoState) {
  const changes = handChanges(state);
  const lastSwap = changes.findLastIndex(({ type }) => type !== 'draw');
  return changes.slice(lastSwap + 1).flatMap((event) => (event.type === 'draw' ? event.cards : []));
}

/** Follows the cards in the hand, and the focus among them: one stop for Tab, then arrow keys. */
export class HandController {
  cards: readonly HeldCard[] = [];
  /** The kind of pointer that last went down on the hand. */
  pointerType = '';

  readonly #host: ReactiveElement;
  #nextKey = 0;
  /** The key of the card that last had the focus. */
  #place?: number;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** The card that Tab stops on. */
  get current() {
    const { cards } = this;
    const place = cards.find(({ key }) => key === this.#place);
    return place ?? cards.find(({ playable }) => playable) ?? cards[0];
  }

  follow(state: UnoState) {
    const { hand } = state;
    const copiesIn = (cards: readonly UnoCard[], card: UnoCard) =>
      cards.filter((each) => each === card).length;
    const before = this.cards.map(({ card }) => card);
    // Of two copies, the one that was pressed is the one that has gone.
    const kept = this.cards.filter(
      ({ card, key }) => key !== this.#place || copiesIn(hand, card) >= copiesIn(before, card),
    );
    const drawn = drawnLately(state);
    this.cards = hand.map((card, index) => ({
      card,
      key:
        kept.filter((held) => held.card === card)[index - hand.indexOf(card)]?.key ??
        this.#nextKey++,
      playable: playsOf(state, card).length > 0,
      isNew: hand.lastIndexOf(card) - index < copiesIn(drawn, card),
    }));
  }

  moveTo(key: number) {
    if (key !== this.current?.key) this.#host.requestUpdate();
    this.#place = key;
  }

  /** The next focus goes to a card that can be played. */
  leaveDeadCard() {
    if (!this.current?.playable) this.#place = undefined;
  }

  /** Left and Right go card by card; Up and Down go to those that can be played. */
  keyDown(event: KeyboardEvent) {
    const cards = [
      ...this.#host.renderRoot.querySelectorAll<HTMLElement>('button.slot:not([inert] *)'),
    ];
    const at = cards.indexOf(event.target as HTMLElement);
    const onward = [...cards.slice(at + 1), ...cards.slice(0, at + 1)];
    const backward = [...cards.slice(at), ...cards.slice(0, at)];
    const isPlayable = (card: Element) => card.matches('.playable');
    const targets: Record<string, HTMLElement | undefined> = {
      ArrowRight: onward[0],
      ArrowLeft: backward.at(-1),
      ArrowUp: onward.find(isPlayable),
      ArrowDown: backward.findLast(isPlayable),
      Home: cards[0],
      End: cards.at(-1),
    };
    if (!cards.length || !(event.key in targets)) return;
    claimKey(event);
    (at < 0 ? cards.find((card) => !card.tabIndex) : targets[event.key])?.focus();
  }
}
