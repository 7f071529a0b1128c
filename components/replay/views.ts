// The page's game views, as the replay elements see them from their own bundle.
import type { ReactiveElement } from 'lit';
import type { Status } from '../../channels/protocol.js';
import { listingOf } from '../../kit/elements/catalogue.js';
import type { ReplayStrings } from './strings.js';

export interface View extends HTMLElement {
  readonly strings?: { readonly locale?: string; readonly replay?: object } | null;
  readonly status?: Status | null;
  pause?(): void;
  send?(intent: object): void;
}

/** What a copy of a view must not take over from it. */
const OWN_PROPERTIES: readonly PropertyKey[] = ['channel', 'seat', 'volume'];

/** A view's game; undefined for any other element. */
export function gameOf(element: Element) {
  const listing = listingOf(element);
  return listing?.definition ? undefined : listing?.game;
}

/** The replay's words that go with a view's own. */
export const stringsOf = (view?: View): Partial<ReplayStrings> => ({
  locale: view?.strings?.locale,
  ...view?.strings?.replay,
});

/** The first view that is showing and can be played on, of this game or of any. */
export function findView(root: Document | ShadowRoot, game?: string): View | undefined {
  for (const element of root.querySelectorAll<View>('*')) {
    const isView = game ? gameOf(element) === game : !!gameOf(element);
    if (isView && element.pause && element.checkVisibility()) return element;
    const inside = element.shadowRoot && findView(element.shadowRoot, game);
    if (inside) return inside;
  }
}

/** A new view with the same language and pictures. */
export function copyOf(view: View): View {
  const copy = view.ownerDocument.createElement(view.localName);
  const { elementProperties } = view.constructor as typeof ReactiveElement;
  for (const [name, { state }] of elementProperties) {
    const value: unknown = Reflect.get(view, name);
    if (!state && !OWN_PROPERTIES.includes(name) && value) Reflect.set(copy, name, value);
  }
  return copy;
}
