import { expect } from '@open-wc/testing';
import { spell } from '../../../models/simon/morse.js';
import { WORDS } from '../../../models/simon/words.js';

const codeOf = (text) =>
  spell(text)
    .map(({ code }) => code)
    .join('');

describe('Morse code', () => {
  it('has the letters of ITU-R M.1677-1', () => {
    // The alphabet as a tree, a level a row: from each sign, a dot leads left and a dash right.
    const levels = ['ET', 'IANM', 'SURWDKGO', 'HVF L PJBXCYZQ  '];
    const expected = levels
      .flatMap((row, depth) =>
        [...row].map((letter, index) => [
          letter,
          index
            .toString(2)
            .padStart(depth + 1, '0')
            .replaceAll('0', '.')
            .replaceAll('1', '-'),
        ]),
      )
      .filter(([letter]) => letter !== ' ');
    expect(expected).to.have.length(26);
    for (const [letter, code] of expected) expect(codeOf(letter), letter).to.equal(code);
  });

  it('has its figures', () => {
    for (let digit = 0; digit <= 9; digit++) {
      const code =
        digit < 5 ? '.'.repeat(digit).padEnd(5, '-') : '-'.repeat(digit - 5).padEnd(5, '.');
      expect(codeOf(String(digit))).to.equal(code);
    }
  });

  it('has its punctuation, each mark being letters run together', () => {
    const marks = {
      '.': 'AAA',
      ',': 'MIM',
      ':': 'OS',
      '?': 'IMI',
      "'": 'WG',
      '-': 'DU',
      '/': 'DN',
      '(': 'KN',
      ')': 'KK',
      '"': 'RR',
      '=': 'BT',
      '+': 'AR',
      '@': 'AC',
      '×': 'X',
    };
    for (const [mark, letters] of Object.entries(marks)) {
      expect(codeOf(mark), mark).to.equal(codeOf(letters));
    }
  });

  it('ignores case, and folds accents and typographic marks', () => {
    expect(codeOf('Hi Zoë')).to.equal(codeOf('HIZOE')).and.have.length(14);
    expect(codeOf('e\u0301 ñ ø Ł ß æ ı')).to.equal(codeOf('ENOLSSAEI'));
    expect(codeOf('it’s')).to.equal(codeOf("it's"));
  });

  it('puts what has no code with the letter before, or with the first', () => {
    const texts = spell('¡Hi, 世界 o\u0308🎈!').map(({ text }) => text);
    expect(texts).to.deep.equal(['¡H', 'i', ', 世界 ', 'o\u0308🎈!']);
  });
});

describe('Simon’s words', () => {
  it('are 200 different ones, of 8 to 14 moves', () => {
    expect(new Set(WORDS).size).to.equal(200);
    for (const word of WORDS) expect(codeOf(word).length, word).to.be.within(8, 14);
  });

  it('are even in their first two moves', () => {
    for (const opening of ['..', '.-', '-.', '--']) {
      expect(WORDS.filter((word) => codeOf(word).startsWith(opening))).to.have.length(50);
    }
  });
});
