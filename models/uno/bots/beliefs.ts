import type { UnoCard, UnoColor, UnoEvent, UnoState } from '../../../channels/uno.js';
import { colorTrait, matchingTraits, toCard, type Card } from '../cards.js';

/** A card in another's hand: one that has been seen, or the traits that it cannot have. */
export type Belief = Card | number;

export const couldBe = (belief: Belief, card: Card) =>
  typeof belief === 'number' ? !(belief & card.traits) : belief === card;

/** What is known of one hand. */
interface Notes {
  /** What holds for the cards that it had before the history starts. */
  dealt: number;
  /** The cards that came later, oldest first. */
  later: Belief[];
}

const blank = (): Notes => ({ dealt: 0, later: [] });
const seen = (cards: readonly UnoCard[]): Notes => ({ dealt: ~0, later: cards.map(toCard) });

function ruleOut(notes: Notes, traits: number): void {
  notes.dealt |= traits;
  notes.later = notes.later.map((held) => (typeof held === 'number' ? held | traits : held));
}

function strikeOff(notes: Notes, card: Card): void {
  const { dealt, later } = notes;
  let index = later.indexOf(card);
  if (index < 0 && couldBe(dealt, card)) return;
  if (index < 0) index = later.findIndex((held) => couldBe(held, card));
  // A card that was ruled out: this player draws by choice, so the notes are worthless.
  if (index < 0) Object.assign(notes, blank());
  else later.splice(index, 1);
}

/** Moves the notes along with the hands that a 0 passed on, among the seats that were in. */
function rotate(notes: Notes[], event: UnoEvent & { type: 'rotate' }, view: UnoState): void {
  const wentOutLater = (seat: number) =>
    view.history.some(
      (later) => later.id > event.id && later.type === 'out' && later.seat === seat,
    );
  const seats = [...notes.keys()].filter((seat) => !view.players[seat]!.out || wentOutLater(seat));
  const given = seats.map((seat) => (seat === view.seat ? seen(event.gave) : notes[seat]!));
  seats.forEach(
    (seat, index) => (notes[seat] = given.at((index - event.direction) % seats.length)!),
  );
}

/**
 * What the history tells of each hand, by seat: a player who draws had nothing to play, and swaps,
 * passed hands and challenges show cards. Also gives the colour that was in force before the last play.
 */
export function readHistory(view: UnoState) {
  const { history, players, challenged, seat: me } = view;
  const notes = players.map(blank);
  const lastChallenge = history.findLast(({ type, seat }) => type === 'challenge' && seat === me);
  let top: Card | undefined;
  let color: UnoColor | null = null;
  let colorBefore: UnoColor | null = null;
  const playable = () => (top ? matchingTraits(top, color) : 0);

  history.forEach((event, index) => {
    const own = notes[event.seat]!;
    if ('card' in event) {
      top = toCard(event.card);
      colorBefore = color;
      color = top.color;
    }
    if ('color' in event) color = event.color;

    if (event.type === 'play') {
      strikeOff(own, top!);
    } else if (event.type === 'draw') {
      if (event.reason === 'turn') ruleOut(own, playable());
      own.later.push(...Array<number>(event.count).fill(0));
    } else if (event.type === 'pass' && history[index - 1]?.type === 'draw') {
      ruleOut(own, playable());
    } else if (event.type === 'swap') {
      const shown = event.gave.length > 0;
      notes[event.seat] = shown ? seen(event.got) : notes[event.target]!;
      notes[event.target] = shown ? seen(event.gave) : own;
    } else if (event.type === 'rotate') {
      rotate(notes, event, view);
    } else if (event.type === 'challenge') {
      if (challenged && event === lastChallenge) notes[event.target] = seen(challenged.hand);
      else if (!event.bluff) ruleOut(notes[event.target]!, colorTrait(colorBefore));
    }
  });

  const beliefs = players.map(({ cards }, seat): Belief[] => {
    const { dealt, later } = notes[seat]!;
    return [...Array<number>(cards).fill(dealt), ...later].slice(-cards);
  });
  return { beliefs, colorBefore };
}
