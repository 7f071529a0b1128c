import { Words } from '../../../kit/elements.js';
import type { DebrisStrings } from '../strings.js';
import type { Wording } from '../wording.js';
import { team as de } from './strings.de.js';
import { team as es } from './strings.es.js';
import { team as fr } from './strings.fr.js';
import { team as en, type DebrisTeamStrings } from './strings.js';

export interface TeamWording extends Wording {
  readonly words: DebrisTeamStrings;
}

export interface WordedHost {
  readonly localName: string;
  readonly strings?: Partial<DebrisStrings> | null;
}

const LANGUAGES = new Map(
  Object.entries({ en, de, es, fr }).map(([locale, table]) => [locale, { ...table, locale }]),
);

/** Gives a team's words for a locale, with the element's `strings.team` over them. */
export function teamWords(host: WordedHost) {
  const given = {
    localName: host.localName,
    get strings() {
      return host.strings?.team;
    },
  };
  const words = new Words(given, LANGUAGES.get('en')!);
  return (locale: string): DebrisTeamStrings => {
    words.defaults = LANGUAGES.get(locale.split('-')[0]!) ?? LANGUAGES.get('en')!;
    return words.text;
  };
}
