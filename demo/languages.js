import { store, stored } from './memory.js';

/** The language that was last asked for, since an earlier one may arrive after it. */
let latest;

/** A language's tables by game. English, the empty tag, needs none. */
export const loadStrings = async (language) =>
  language ? import(`./kit/strings-${language}.js`) : {};

/** The language of the games, on every page of the demo. */
export const chosenLanguage = () => stored('language') ?? '';

export const chooseLanguage = (language) => store('language', language);

/** Puts elements into the chosen language. `elements` has a list for each table's name. */
export async function translate(elements, language = chosenLanguage()) {
  latest = language;
  const strings = await loadStrings(language);
  if (language !== latest) return;
  for (const [table, list] of Object.entries(elements)) {
    for (const element of list) element.strings = strings[table];
  }
}
