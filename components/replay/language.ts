import { mergeStrings } from '../../kit/elements/merge-strings.js';
import { replay as de } from './strings.de.js';
import { replay as es } from './strings.es.js';
import { replay as fr } from './strings.fr.js';
import { replay as en, type ReplayStrings } from './strings.js';

/** The words in force. Every language is here, since an end screen has no markup to choose one. */
export function wordsFor(host: Element, given: Partial<ReplayStrings>): ReplayStrings {
  const language = /[a-z]+/.exec(String(given.locale).toLowerCase())?.[0];
  const table = [de, es, fr].find(({ locale }) => locale === language) ?? en;
  return mergeStrings(table, given, (problem) => console.warn(`<${host.localName}> ${problem}.`));
}
