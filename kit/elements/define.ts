import { list } from './catalogue.js';
import { VERSION } from './version.js';

/** Shared between bundles through the symbol registry. */
const VERSION_KEY = Symbol.for('arcade-elements.version');

type Stamped = CustomElementConstructor & { [VERSION_KEY]?: string };

let warned = false;

/** Registers an element, unless another copy of the kit has; on a server, there may be no registry. */
export function define(tag: string, element: Stamped) {
  if (!globalThis.customElements) return;
  const existing: Stamped | undefined = customElements.get(tag);
  element[VERSION_KEY] = VERSION;
  if (!existing) {
    customElements.define(tag, element);
    return list(tag, element);
  }
  if (existing[VERSION_KEY] === VERSION || warned) return;
  warned = true;
  console.warn(
    `arcade-elements ${VERSION}: <${tag}> is already defined, by version ${existing[VERSION_KEY] ?? 'unknown'}, which stays in use.`,
  );
}
