import { expect } from '@open-wc/testing';
import { uno as german } from '../../../components/uno/strings.de.js';
import { uno as spanish } from '../../../components/uno/strings.es.js';
import { uno as french } from '../../../components/uno/strings.fr.js';
import { unoStrings } from '../../../components/uno/strings.js';
import { LIFT, sitDown } from './table.js';

const players = 'Ann, Bo, Cy';
const hands = ['red-5 wild-draw4 wild-swap', 'blue-1 yellow-9', 'green-1'];
const inPlay = { players, hands, rules: 'house-3' };
const lastCard = { players, hands: ['red-5', 'blue-1 wild', 'green-1'] };
const facingFour = [LIFT, 'Wild Draw Four', 'yellow', LIFT];

const SCREENS = {
  'the main menu': [{}],
  'New game': [{}, 'New game'],
  'the choice of a face': [{}, 'New game', 'Colour and face of player 1'],
  'the switches': [{ teams: true }, 'New game', 'Customise'],
  'a table of teams': [{ hands: [...hands, 'red-3'], teams: true, jumpIn: true, seat: 3 }],
  'the rules': [{}, 'Rules'],
  'the curtain': [inPlay],
  'the table': [inPlay, LIFT],
  'a spectator’s table': [{ ...inPlay, seat: 'none' }],
  'the colour picker': [inPlay, LIFT, 'Swap Hands'],
  'the partner picker': [inPlay, LIFT, 'Swap Hands', 'red'],
  'a stack': [inPlay, ...facingFour],
  'a challenged hand': [inPlay, ...facingFour, /^Challenge/],
  'the menu': [inPlay, 'Menu'],
  'the log': [inPlay, 'Move log'],
  'the end of a round': [lastCard, LIFT, 'red 5'],
  'the end of a match': [{ ...lastCard, target: 0 }, LIFT, 'red 5'],
};

describe('axe on a <uno-table>', () => {
  for (const [index, [screen, [options, ...presses]]] of Object.entries(SCREENS).entries()) {
    const scheme = index % 2 ? 'dark' : 'light';
    it(`finds nothing in ${screen}, on a ${scheme} page`, async () => {
      const see = await sitDown(options);
      see.table.style.colorScheme = scheme;
      await see.press(...presses);
      await expect(see.table).to.be.accessible();
    });
  }
});

describe('the words of a <uno-table>', () => {
  for (const strings of [spanish, german, french]) {
    it(`are all there in "${strings.locale}", and use what they are given`, () => {
      expect(strings).to.have.all.keys(Object.keys(unoStrings));
      for (const [key, english] of Object.entries(unoStrings)) {
        if (typeof english !== 'function' || key === 'save-impossible') continue;
        const numbersIn = (words) => words(17, 42, true).match(/\d+/g).sort();
        expect(numbersIn(strings[key]), key).to.eql(numbersIn(english));
      }
    });
  }

  it('can be replaced in whole or in part', async () => {
    const see = await sitDown({ ...inPlay, seat: 0 });
    see.table.strings = spanish;
    await see.settled();
    expect(see.hand()).to.eql(['5 rojo', 'Comodín Roba Cuatro', 'Cambio de Manos']);
    see.table.strings = { red: 'cherry' };
    await see.settled();
    await see.press('cherry 5');
    expect(see.news()).to.equal('Ann played cherry 5. Bo’s turn');
  });
});
