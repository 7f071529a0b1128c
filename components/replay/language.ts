import type { ReactiveElement } from 'lit';
import { loadFailure } from '../../kit/elements/load-failure.js';
import type { ReplayHost } from '../../kit/elements/replay-host.js';
import { Words } from '../../kit/elements/words.js';
import { replay as english, type ReplayStrings } from './strings.js';

const LANGUAGES = new Map([
  ['de', () => import('./strings.de.js')],
  ['es', () => import('./strings.es.js')],
  ['fr', () => import('./strings.fr.js')],
]);

/** The replay's words that go with a view's own. */
export const stringsOf = (strings: ReplayHost['strings']): Partial<ReplayStrings> => ({
  locale: strings?.locale,
  ...strings?.replay,
});

/** A replay element's words. A locale alone brings its language, since an end screen has no markup. */
export class ReplayWords {
  /** False while a language is first on its way. */
  isReady = true;
  /** A message with a retry, if the language did not come. Until it does, the words are English. */
  failure?: HTMLElement;

  readonly #host: ReactiveElement;
  readonly #given: { readonly localName: string; strings?: Partial<ReplayStrings> };
  readonly #words: Words<Required<ReplayStrings>>;
  #sources: unknown[] = [];
  #language?: string;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#given = { localName: host.localName };
    this.#words = new Words(this.#given, english);
  }

  get text() {
    return this.#words.text;
  }

  /** Call it in each update, with a view's `strings` and the element's own. */
  follow(views: ReplayHost['strings'], own?: Partial<ReplayStrings> | null) {
    if (views === this.#sources[0] && own === this.#sources[1]) return;
    this.#sources = [views, own];
    const { locale } = (this.#given.strings = { ...stringsOf(views), ...own });
    const language = /[a-z]+/.exec(String(locale).toLowerCase())?.[0];
    if (language === this.#language) return;
    this.failure = undefined;
    void this.#load((this.#language = language));
  }

  warn(problem: string) {
    this.#words.warn(problem);
  }

  async #load(language = '') {
    const fetch = LANGUAGES.get(language);
    this.isReady = !fetch || !!this.failure;
    // The player works in English too, so a failure is no reason to stop it.
    const table = await fetch?.().catch(() =>
      this.warn(`could not load its words in "${language}"`),
    );
    if (language !== (this.#language ?? '')) return;
    this.#words.defaults = table?.replay ?? english;
    this.isReady = true;
    if (!fetch || table) this.failure = undefined;
    else this.failure ??= loadFailure(language, () => void this.#load(language));
    if (fetch) this.#host.requestUpdate();
  }
}
