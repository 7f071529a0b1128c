import type { SimonLetter } from '../../channels/simon.js';

/** The signs of ITU-R M.1677-1, each followed by its code. */
const TABLE =
  'A.- B-... C-.-. D-.. E. F..-. G--. H.... I.. J.--- K-.- L.-.. M-- N-. O--- P.--. Q--.- R.-. ' +
  'S... T- U..- V...- W.-- X-..- Y-.-- Z--.. 1.---- 2..--- 3...-- 4....- 5..... 6-.... 7--... ' +
  "8---.. 9----. 0----- ..-.-.- ,--..-- :---... ?..--.. '.----. --....- /-..-. (-.--. )-.--.- " +
  '".-..-. =-...- +.-.-. @.--.-.';

const CODES = new Map(TABLE.split(' ').map((entry) => [entry[0], entry.slice(1)]));

/** What Unicode does not take apart by itself, each followed by what it is sent as. */
const FOLDS = new Map(
  'ÆAE ŒOE ẞSS ÞTH ØO ŁL ĐD ÐD ĦH ×X ‘\' ’\' “" ”" –- —-'
    .split(' ')
    .map((entry) => [entry[0], entry.slice(1)]),
);

/** Empty for a character that has no code. */
function codeOf(character: string) {
  const capital = character.toUpperCase();
  const plain = /\p{L}/u.test(capital) ? capital.normalize('NFD') : capital;
  const signs = [...plain].flatMap((sign) => [...(FOLDS.get(sign) ?? sign)]);
  return signs.map((sign) => CODES.get(sign) ?? '').join('');
}

/** The letters of a text, as written. What has no code goes with the letter before, or the first. */
export function spell(text: string): SimonLetter[] {
  const letters: { text: string; code: string }[] = [];
  let opening = '';
  for (const character of text) {
    const code = codeOf(character);
    const last = letters.at(-1);
    if (code) letters.push({ text: last ? character : opening + character, code });
    else if (last) last.text += character;
    else opening += character;
  }
  return letters;
}
