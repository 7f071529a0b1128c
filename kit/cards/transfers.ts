// Works out which cards moved between two drawings of a table, from what each place holds.
import type { Place } from './places.js';

export interface Holding<Card> {
  readonly count: number;
  /** Those of them that lie face up. */
  readonly cards: readonly Card[];
  /** Where a card that is new here comes from, and where those that leave go, if that is known. */
  readonly from?: (card: Card) => Place | undefined;
  readonly to?: Place | null;
}

export type Holdings<Card> = ReadonlyMap<Place, Holding<Card>>;

/** An end that is left out is off the table. */
export interface Transfer<Card> {
  readonly from?: Place;
  readonly to?: Place;
  /** Known if it lay, or now lies, face up. */
  readonly card?: Card;
}

interface Surplus<Card> {
  readonly place: Place;
  readonly card?: Card;
}

/** What each place of `one` has more than in `other`, card by card. */
const surplus = <Card>(one: Holdings<Card>, other: Holdings<Card>): Surplus<Card>[] =>
  [...one].flatMap(([place, { count, cards }]) => {
    const { count: otherCount = 0, cards: otherCards = [] } = other.get(place) ?? {};
    const rest = [...otherCards];
    const faces = cards.filter((card) => !take(rest, (each) => each === card).length);
    const length = count - cards.length - (otherCount - otherCards.length);
    return [
      ...faces.map((card) => ({ place, card })),
      ...Array.from({ length }, () => ({ place })),
    ];
  });

/** Removes the first item that fits, and gives it in a list, since a card may be 0. */
function take<Item>(items: Item[], fits: (item: Item) => boolean) {
  const at = items.findIndex(fits);
  return at < 0 ? [] : items.splice(at, 1);
}

export function transfersBetween<Card>(
  before: Holdings<Card>,
  after: Holdings<Card>,
): Transfer<Card>[] {
  const gone = surplus(before, after);
  const isHidden = ({ card }: Surplus<Card>) => card === undefined;
  const arrivals = surplus(after, before).map(({ place, card }) => {
    if (card === undefined) return { to: place };
    const [seen] = take(gone, (each) => each.card === card);
    const from = seen?.place ?? after.get(place)?.from?.(card);
    if (!seen) take(gone, (each) => each.place === from && isHidden(each));
    return { from, to: place, card };
  });
  // Only now, when every card that can be followed has been, are the others paired off.
  const paired = arrivals.map((arrival) => {
    const fits = (each: Surplus<Card>) =>
      each.place !== arrival.to &&
      before.get(each.place)?.to == null &&
      (isHidden(each) || arrival.card === undefined);
    return { ...arrival, from: arrival.from ?? take(gone, fits)[0]?.place };
  });
  const departures = gone.map(({ place, card }) => ({
    from: place,
    to: before.get(place)?.to ?? undefined,
    card,
  }));
  return [...paired, ...departures];
}
