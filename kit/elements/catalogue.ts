// Which games a page has. Each copy of the kit lists its elements here, and any copy can look.
import type { AnyDefinition } from '../rules/definition.js';

/** What an element says of itself. */
export interface Listing {
  readonly game: string;
  /** A model element's. */
  readonly definition?: AnyDefinition;
  /** Whether it is a view that a person plays on. */
  readonly isPlayable?: boolean;
}

/** The property of an element that has its listing. */
export const LISTING = Symbol.for('arcade-elements.listing');
const CATALOGUE = Symbol.for('arcade-elements.catalogue');

interface Catalogue extends EventTarget {
  readonly entries: Map<string, () => Listing>;
}

const catalogue = (): Catalogue =>
  ((customElements as { [CATALOGUE]?: Catalogue })[CATALOGUE] ??= Object.assign(new EventTarget(), {
    entries: new Map<string, () => Listing>(),
  }));

export const listingOf = (element: object) => (element as { [LISTING]?: Listing })[LISTING];

/** An element learns its game in its constructor, so one is made if anybody asks. */
export function list(tag: string, Element: CustomElementConstructor) {
  if (!(LISTING in Element.prototype)) return;
  let listing: Listing | undefined;
  catalogue().entries.set(tag, () => (listing ??= listingOf(new Element())!));
  catalogue().dispatchEvent(new Event('change'));
}

const listingsOf = (game: string) =>
  [...catalogue().entries]
    .map(([tag, describe]) => ({ tag, ...describe() }))
    .filter((listing) => listing.game === game);

/** From the game's model element. */
export const findDefinition = (game: string) =>
  listingsOf(game).find(({ definition }) => definition)?.definition;

/** The tag of a view of the game: if there is one, of a view that can be played on. */
export function findViewTag(game: string) {
  const views = listingsOf(game).filter(({ definition }) => !definition);
  return (views.find(({ isPlayable }) => isPlayable) ?? views[0])?.tag;
}

/** A game's script may come later. */
export function onCatalogueChange(listener: () => void, signal: AbortSignal) {
  catalogue().addEventListener('change', listener, { signal });
}
