import type { UnoEvent } from '../../channels/uno.js';
import type { Happening } from './round.js';

/**
 * An event as `viewer` saw it. Only draws, swaps and passed hands hold cards that not everyone saw.
 * The common events are spelt out, since spreading them would be most of the cost of a view.
 */
export function seenBy(viewer: number | null, event: Happening, id: number): UnoEvent {
  const { seat } = event;
  switch (event.type) {
    case 'draw': {
      const { type, reason, count } = event;
      return { id, type, seat, reason, count, cards: viewer === seat ? [...event.cards] : [] };
    }
    case 'swap': {
      const { type, target, gave, got } = event;
      const party = viewer === seat || viewer === target;
      return { id, type, seat, target, gave: party ? [...gave] : [], got: party ? [...got] : [] };
    }
    case 'rotate': {
      const { type, direction, seats, hands } = event;
      const index = viewer === null ? -1 : seats.indexOf(viewer);
      const [gave, got] = index < 0 ? [[], []] : [hands[index]!, hands.at(index - 1)!];
      return { id, type, seat, direction, gave: [...gave], got: [...got] };
    }
    case 'play':
      return { id, type: event.type, seat, card: event.card, color: event.color };
    case 'pass':
    case 'skipped':
    case 'reverse':
      return { id, type: event.type, seat };
    default:
      return { id, ...event };
  }
}
