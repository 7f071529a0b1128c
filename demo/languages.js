/** A language's tables by game. English, the empty tag, needs none. */
export const loadStrings = async (language) =>
  language ? import(`./kit/strings-${language}.js`) : {};
