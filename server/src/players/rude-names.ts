import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** These are part of no real name, so they count wherever they stand. */
const UNMISTAKABLE = /f+u+c+k|nigger|faggot|a(ss|rse)hole|dumbass|bitch|blowjob|dildo/;

/** Real names that are on the list too. */
const REAL_NAMES = new Set(
  `annal bich bích cumin cumming dick dicker dicks dicky dyke dykes fagin fock fuc fuk hooker kike
  negro raper semen titi`.split(/\s+/),
);

/** What an insult has before and after its rude word. Any other letters make another word. */
const BEFORE = /^(big|bull|jack|mother|my)?$/;
const AFTER = /^(e?s|ed|e?rs?|ing?|[tz]?y|bag|face|head|hole|lord|sucker)?$/;

function isRudeWord(word: string) {
  if (UNMISTAKABLE.test(word)) return true;
  if (REAL_NAMES.has(word) || !/\p{L}/u.test(word)) return false;
  return matcher.getAllMatches(word).some((match) => {
    const { startIndex, endIndex } = match;
    const term = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord;
    // Some patterns stop short of their word's end.
    const end = term && word.startsWith(term, startIndex) ? startIndex + term.length : endIndex + 1;
    return BEFORE.test(word.slice(0, startIndex)) && AFTER.test(word.slice(end));
  });
}

/**
 * Whether a name has a rude English word in it. It goes by whole words, since the list alone finds
 * one in Hancock, Shital and Analía.
 */
export function isRude(name: string) {
  const words = name.replace(/\p{Default_Ignorable_Code_Point}/gu, '').normalize('NFKC');
  const spellings = [
    words,
    words.replace(/(?<=\p{Ll})(?=\p{Lu})|\d+(?!\p{Ll})/gu, ' '),
    // Spelt out, as in "f.u.c.k".
    words.replace(/(?<=(?:^|\P{L})\p{L})\P{L}(?=\p{L}(?:\P{L}|$))/gu, ''),
  ];
  return spellings.some((spelling) =>
    spelling
      .toLowerCase()
      .split(/[^\p{L}\p{M}\d@$*!]+|!+(?!\p{L})/u)
      .some(isRudeWord),
  );
}
