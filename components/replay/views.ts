// The page's game views, as the replay elements see them from their own bundle.
import { listingOf } from '../../kit/elements/catalogue.js';
import type { ReplayHost } from '../../kit/elements/replay-host.js';

export interface View extends HTMLElement {
  readonly strings?: ReplayHost['strings'];
}

/** A view that is listed as one that can be played on. */
export interface Playable extends View {
  start(): void;
  pause(): void;
  createCopy(): HTMLElement;
}

/** A view's game; undefined for any other element. */
export function gameOf(element: Element) {
  const listing = listingOf(element);
  return listing?.definition ? undefined : listing?.game;
}

/** The first view that is showing and can be played on, of this game or of any. */
export function findView(root: Document | ShadowRoot, game?: string): Playable | undefined {
  for (const element of root.querySelectorAll('*')) {
    const listing = listingOf(element);
    const isWanted = listing?.isPlayable && (!game || listing.game === game);
    if (isWanted && element.checkVisibility()) return element as Playable;
    const inside = element.shadowRoot && findView(element.shadowRoot, game);
    if (inside) return inside;
  }
}
