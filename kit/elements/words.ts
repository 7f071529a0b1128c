import { mergeStrings } from './merge-strings.js';

interface Host {
  readonly localName: string;
  readonly strings?: unknown;
}

/** All that an element says: its `strings` to the player, and warnings to the page's developer. */
export class Words<Strings extends { readonly locale: string }> {
  /** What the element's `strings` are laid over: English, unless the element knows better. */
  defaults: Strings;

  readonly #host: Host;
  readonly #warnings = new Set<string>();
  #merged?: { readonly defaults: Strings; readonly given: unknown; readonly text: Strings };

  constructor(host: Host, english: Strings) {
    this.#host = host;
    this.defaults = english;
  }

  /** The words in force. It stays the same object until they change. */
  get text(): Strings {
    const { defaults } = this;
    const given = this.#host.strings;
    if (this.#merged?.defaults !== defaults || this.#merged.given !== given) {
      const text = mergeStrings(defaults, given, (problem) => this.warn(problem));
      this.#merged = { defaults, given, text };
    }
    return this.#merged.text;
  }

  /** Writes a number in the language of the words. */
  number(value: number) {
    const { locale } = this.text;
    // Loading `Intl` takes milliseconds, which a first screen with small numbers can do without.
    return locale === 'en' && value < 1000 ? `${value}` : value.toLocaleString(locale);
  }

  /** Tells the page's developer of a problem, once, in the console. */
  warn(problem: string) {
    if (this.#warnings.has(problem)) return;
    this.#warnings.add(problem);
    console.warn(`<${this.#host.localName}> ${problem}.`);
  }
}
