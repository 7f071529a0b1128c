import type { ReactiveController, ReactiveElement } from 'lit';

/** Global attributes that are no property of an element in every browser. */
const GLOBAL_ATTRIBUTES =
  /^(on|data-|aria-|item|auto|class$|exportparts$|popover$|writingsuggestions$|defer-hydration$)/;

/** Frameworks' attributes have a short prefix or a sign: `x-data`, `ng-if`, `_ngcontent-a1`. */
const WORDS = /^[a-z]{3,}([-_][a-z]+)*$/;

function isHtmlAttribute(name: string) {
  if (GLOBAL_ATTRIBUTES.test(name)) return true;
  for (const property in HTMLElement.prototype) if (property.toLowerCase() === name) return true;
  return false;
}

export const quoteName = (name: string) => `"${name.length > 40 ? `${name.slice(0, 40)}…` : name}"`;

/** Finds what a page has set on an element that looks like an option, and is none of its own. */
export class StrayOptions implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #found: (name: string, known: string[]) => void;
  readonly #checked = new Set<string>();

  /** `found` is called once for each name, with the attributes that the element does take. */
  constructor(host: ReactiveElement, found: (name: string, known: string[]) => void) {
    this.#host = host;
    this.#found = found;
    host.addController(this);
  }

  hostConnected() {
    // Some frameworks set properties just after they add an element.
    queueMicrotask(() => this.check());
  }

  check() {
    const host = this.#host;
    const known = (host.constructor as typeof ReactiveElement).observedAttributes;
    const attributes = host
      .getAttributeNames()
      .filter((name) => !known.includes(name) && WORDS.test(name) && !this.#checked.has(name));
    // An element has many fields of its own, so only one that begins as an option does counts.
    const properties = Object.keys(host).filter(
      (name) =>
        !this.#checked.has(name) && known.some((option) => option.startsWith(name.slice(0, 4))),
    );
    for (const name of [...attributes, ...properties]) {
      this.#checked.add(name);
      if (!isHtmlAttribute(name)) this.#found(name, known);
    }
  }
}
