import { Words } from '../../../kit/elements.js';
import type { SimonStrings } from '../strings.js';
import { party as de } from './strings.de.js';
import { party as es } from './strings.es.js';
import { party as fr } from './strings.fr.js';
import { party as en, type SimonPartyStrings } from './strings.js';

export type PartyText = SimonPartyStrings & { readonly locale: string };

/** They come with the party, so that a page for one player loads none of them. */
const LANGUAGES = new Map(
  Object.entries({ en, de, es, fr }).map(([locale, table]) => [locale, { ...table, locale }]),
);

interface Host {
  readonly localName: string;
  readonly strings?: Partial<SimonStrings> | null;
}

/** Gives the party's words for a locale, with the element's `strings.party` over them. */
export function partyWords(host: Host) {
  const given = {
    localName: host.localName,
    get strings() {
      return host.strings?.party;
    },
  };
  const words = new Words<PartyText>(given, LANGUAGES.get('en')!);
  return (locale: string) => {
    words.defaults = LANGUAGES.get(locale.split('-')[0]!) ?? LANGUAGES.get('en')!;
    return words.text;
  };
}

/** Each name is isolated, so that one written from right to left cannot reorder the sentence. */
export const listNames = (players: readonly { readonly name: string }[], locale: string) =>
  new Intl.ListFormat(locale).format(players.map(({ name }) => `\u2068${name}\u2069`));
