import type { UnoEvent } from '../../../channels/uno.js';
import { cardName } from '../cards/card-names.js';
import type { Context } from '../common/context.js';
import { nameOf } from '../common/names.js';
import { eventsSince } from '../common/state.js';

/** An event as everyone saw it: no card in a hand is ever named. */
export function tell({ state, text, byStandIn }: Context, event: UnoEvent): string {
  const player = nameOf(state, event.seat);
  const name = byStandIn.has(event.id) ? text.botFor(player) : player;
  switch (event.type) {
    case 'deal':
      return text.dealt(name, cardName(text, event.card));
    case 'play': {
      const played = text.played(name, cardName(text, event.card));
      const isWild = event.card.startsWith('wild');
      return isWild ? `${played} ${text.colorInForce(text[event.color])}` : played;
    }
    case 'choose-color':
      return text.choseColor(name, text[event.color]);
    case 'draw':
      return text.drew(name, event.count);
    case 'swap':
      return text.swapped(name, nameOf(state, event.target));
    case 'rotate':
      return text.rotated;
    case 'deflect':
      return text.deflected(name, nameOf(state, event.target));
    case 'jump-in':
      return text.jumpedIn(name);
    case 'out':
      return text.knockedOut(name);
    case 'last-in':
      return text.lastIn(name);
    case 'challenge':
      return text.challenged(name, nameOf(state, event.target), event.bluff);
    case 'catch':
      return text.caught(name, nameOf(state, event.target));
    case 'pass':
      return text.passed(name);
    case 'reverse':
      return text.reversed;
    case 'reshuffle':
      return text.reshuffled;
    case 'accept':
      // The draw or the missed turn that follows says it all.
      return '';
    case 'call-uno':
    case 'skipped':
    case 'missed-turn':
    case 'took-stack':
    case 'went-out':
    case 'stalemate':
      return text[event.type](name);
    default:
      // An event of a later version, which a server may send.
      return '';
  }
}

/** A sentence for each event, and one for each run of draws. */
export function narrate(context: Context, events: readonly UnoEvent[]) {
  const merged: UnoEvent[] = [];
  for (const event of events) {
    const last = merged.at(-1);
    if (event.type === 'draw' && last?.type === 'draw' && last.seat === event.seat) {
      merged.splice(-1, 1, { ...event, count: last.count + event.count });
    } else merged.push(event);
  }
  return merged.map((event) => tell(context, event)).filter(Boolean);
}

/** What the person on turn has missed since their last one. */
export function catchUp(context: Context) {
  const { state } = context;
  return narrate(context, eventsSince(state, state.turn, ['play', 'pass', 'accept', 'challenge']));
}
