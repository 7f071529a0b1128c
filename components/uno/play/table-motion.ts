import type { ReactiveElement } from 'lit';
import type { UnoEvent } from '../../../channels/uno.js';
import { CardMotion, type Place } from '../../../kit/cards.js';
import { sign } from '../cards/card.js';
import type { Context } from '../common/context.js';

/** A moment waits for the card that caused it to land, and for the moment before it. */
const MOMENT_GAP_MS = 260;
const MOST_MOMENTS = 3;
const HAND_IN_FLIGHT = 3;
const DEFLECT_MS = 1100;

/** What an event shows large, and where. */
function momentOf({ state, text, number }: Context, event: UnoEvent): [unknown, Place] | false {
  switch (event.type) {
    case 'skipped':
    case 'missed-turn':
      return [sign('skip'), event.seat];
    case 'reverse':
      return [sign('reverse'), 'middle'];
    case 'swap':
    case 'rotate':
      return [sign('swap'), 'middle'];
    case 'play':
      return !!state.stack && event.card.includes('draw') && [`+${number(state.stack)}`, 'middle'];
    case 'draw':
      return event.reason !== 'turn' && [`+${number(event.count)}`, event.seat];
    case 'call-uno':
      return [text.uno, event.seat];
    case 'catch':
      return [text.caughtShout, 'middle'];
    case 'jump-in':
      return [text.jumpInShout, 'middle'];
    default:
      return false;
  }
}

/** Shows each event on the table: the cards that it moved, and its moment. */
export class TableMotion {
  readonly #root: () => ParentNode;
  readonly #motion: CardMotion;

  constructor(host: ReactiveElement) {
    this.#root = () => host.renderRoot;
    this.#motion = new CardMotion(host);
  }

  /** Called before an update, while a card that was played is still in the hand. */
  prepare(context: Context, events: readonly UnoEvent[]) {
    if (!events.length) return;
    const motion = this.#motion;
    const play = events.findLast((event) => event.type === 'play');
    const playedFrom = play && motion.spot(play.seat, play.card);
    motion.plan(() => {
      if (play) motion.land(motion.card('discard-pile', play.card), playedFrom);
      for (const event of events) this.#move(context, event, events);
      const moments = events.map((event) => momentOf(context, event)).filter((moment) => !!moment);
      for (const [index, [content, place]] of moments.slice(-MOST_MOMENTS).entries()) {
        motion.shout(content, place, (index + (play ? 1 : 0)) * MOMENT_GAP_MS);
      }
    });
  }

  #move({ state }: Context, event: UnoEvent, events: readonly UnoEvent[]) {
    const motion = this.#motion;
    const { players } = state;
    switch (event.type) {
      case 'deal':
        return motion.deal(
          'draw-pile',
          players.map((_, step) => (event.seat + step + 1) % players.length),
        );
      case 'draw': {
        const { seat } = event;
        const draws = events
          .filter((each) => each.type === 'draw')
          .filter((each) => each.seat === seat);
        if (event !== draws[0]) return;
        if (seat !== state.seat)
          return motion.fly(
            'draw-pile',
            seat,
            draws.reduce((sum, { count }) => sum + count, 0),
          );
        return motion.draw(
          'draw-pile',
          draws.flatMap(({ cards }) => cards.flatMap((card) => motion.card(seat, card) ?? [])),
        );
      }
      case 'swap':
        motion.fly(event.seat, event.target, HAND_IN_FLIGHT);
        return motion.fly(event.target, event.seat, HAND_IN_FLIGHT);
      case 'rotate': {
        const seats = players.flatMap(({ out }, seat) => (out ? [] : seat));
        for (const [place, seat] of seats.entries()) {
          motion.fly(seat, seats.at((place + event.direction) % seats.length)!, HAND_IN_FLIGHT);
        }
        return;
      }
      case 'deflect':
        return this.#turnStack(event.seat, event.target);
      default:
      // It moves no card but the one that was played.
    }
  }

  /** The stack's total turns round at the seat that deflects it, and heads for `target`. */
  #turnStack(seat: number, target: number) {
    const home = this.#motion.spot('stack');
    const towards = (seat: number) => {
      const place = this.#motion.spot(seat);
      return home && place ? `${(place.x - home.x) * 0.7}px ${(place.y - home.y) * 0.7}px` : '0';
    };
    this.#root()
      .querySelector('.stack')
      ?.animate(
        { translate: [towards(seat), towards(target), '0'], rotate: ['0turn', '1turn', '1turn'] },
        { duration: DEFLECT_MS, easing: 'ease-in-out' },
      );
  }
}
