// The page's game views, as the replay elements see them from their own bundle.
import type { ReactiveElement } from 'lit';
import type { Status } from '../../channels/protocol.js';
import { VIEW_OF } from '../../kit/elements/brands.js';
import type { ReplayStrings } from './strings.js';

export interface View extends HTMLElement {
  readonly [VIEW_OF]?: string;
  readonly strings?: { readonly locale?: string; readonly replay?: object } | null;
  readonly status?: Status | null;
  pause?(): void;
  send?(intent: object): void;
}

/** What a copy of a view must not take over from it. */
const OWN_PROPERTIES: readonly PropertyKey[] = ['channel', 'seat', 'volume'];

export const gameOf = (element: Element) => (element as View)[VIEW_OF];

/** The tags under which a game's view is looked for, in order. */
export const viewTags = (game: string) =>
  ['board', 'table', 'field', 'view'].map((kind) => `${game}-${kind}`);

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
