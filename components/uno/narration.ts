import type { Problem } from '../../channels/protocol.js';
import type { UnoEvent } from '../../channels/uno.js';
import { cardName } from './card.js';
import { findMove, isMyTurn, nameOf, type Scene } from './scene.js';
import type { UnoStrings } from './strings.js';

/** An event as everyone saw it: no card in a hand is ever named. */
export function tell({ state, text }: Scene, event: UnoEvent): string {
  const name = nameOf(state, event.seat);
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
    case 'rotate':
    case 'deflect':
    case 'jump-in':
    case 'out':
    case 'last-in':
    case 'stalemate':
      return '';
    default:
      return text[event.type](name);
  }
}

/** A sentence for each event, and one for each run of draws. */
export function narrate(scene: Scene, events: readonly UnoEvent[]) {
  const merged: UnoEvent[] = [];
  for (const event of events) {
    const last = merged.at(-1);
    if (event.type === 'draw' && last?.type === 'draw' && last.seat === event.seat) {
      merged.splice(-1, 1, { ...event, count: last.count + event.count });
    } else merged.push(event);
  }
  return merged.map((event) => tell(scene, event)).filter(Boolean);
}

export function describePile({ state: { top, color }, text }: Scene) {
  if (!top) return '';
  const named = color && !top.startsWith(color) ? ` ${text.colorInForce(text[color])}` : '';
  return text.topCard(cardName(text, top)) + named;
}

/** What the player at the screen should do now. */
export function prompt({ state, text, seating }: Scene) {
  const can = (type: Parameters<typeof findMove>[1]) => findMove(state, type);
  if (state.phase !== 'playing') return '';
  if (can('call-uno')) return text.callUno;
  if (seating.waitsForDone) return text.pressDone;
  if (!isMyTurn(state)) return text.turnOf(nameOf(state, state.turn));
  if (can('choose-color')) return text['choose-color-first'];
  if (can('accept')) {
    return can('play') ? text.addOrAccept : can('challenge') ? text.answer : text.mustAccept;
  }
  if (state.drawn && !can('draw')) return text.youDrew(cardName(text, state.drawn));
  if (!can('play')) return can('draw') ? text.mustDraw : text.mustPass;
  return state.chaining ? text.playOn : can('draw') ? text.playOrDraw : text.mustPlay;
}

/** A refusal in the player's language. Those that no press can cause share one sentence. */
export function explain(text: UnoStrings, { code, message }: Problem): string {
  const words = text[code as keyof UnoStrings];
  if (code === 'save-impossible') return text[code](message);
  return typeof words === 'string' ? words : text.refused;
}
