import { expect } from '@open-wc/testing';
import { createUno } from '../../../models/uno/uno.js';
import { LIFT, sitDown, words } from './table.js';

const hands = ['red-5 red-6 red-7', 'blue-1 blue-2'];

/** Where a word of an element's text starts on the screen. */
function leftOf(element, word) {
  const node = [...element.childNodes].find(({ data }) => data?.includes(word));
  const range = new Range();
  range.setStart(node, node.data.indexOf(word));
  range.setEnd(node, node.data.indexOf(word) + word.length);
  return range.getBoundingClientRect().left;
}

describe('names at a <uno-table>', () => {
  it('are shortened on the screen, however long', async () => {
    const name = 'Marie-Christine de La Fontaine';
    const longer = `${name} y Borbón-Dos Sicilias de Orléans`;
    const see = await sitDown({ players: [{ name: longer }, { name }], hands });
    see.table.style.width = '360px';
    expect(see.dialog()).to.equal('Marie-Christine de La…de Orléans’s turn');
    await see.press(LIFT, 'red 5');
    expect(see.dialog()).to.equal(`${name}’s turn`);
    for (const seat of see.all('[part~=seat]')) expect(seat.offsetWidth).to.be.below(120);
  });

  it('never turn a sentence round, also from a save with U+202E in one', async () => {
    const players = [{ name: 'Xnn' }, { name: 'سارة' }];
    const position = {
      top: 'red-3',
      hands: [
        ['red-5', 'red-6', 'red-7'],
        ['red-1', 'red-2', 'red-4'],
      ],
    };
    const save = JSON.stringify(createUno({ seed: 1, players, position }).save());
    const see = await sitDown();
    see.channel.send({ type: 'load', save: save.replaceAll('Xnn', '\u202eAnn') });
    await see.settled();
    await see.press(LIFT, 'red 5', LIFT, 'red 1', 'Move log');
    const lines = see.all('[role=dialog] li').slice(-2);
    expect(leftOf(lines[0], 'Ann')).to.be.below(leftOf(lines[0], 'played'));
    expect(leftOf(lines[1], 'سارة')).to.be.below(leftOf(lines[1], 'played'));
    for (const line of lines) expect(leftOf(line, 'played')).to.be.below(leftOf(line, 'red'));
  });

  for (const [typed, message] of [
    ['\u200b', 'Enter a name.'],
    ['Pl\u200dayer', 'That name is already taken.'],
    ['\u0420layer', 'That name is already taken.'],
  ]) {
    it(`refuse ${JSON.stringify(escape(typed))} in the form, as the model does`, async () => {
      const see = await sitDown();
      await see.press('New game');
      const field = see.root.querySelector('[aria-label="Name of player 2"]');
      field.value = typed;
      field.dispatchEvent(new Event('input'));
      await see.press('Start');
      expect(words(see.root.getElementById('complaint-2'))).to.equal(message);
      expect(() => createUno({ players: [{ name: 'Player' }, { name: typed }] })).to.throw();
    });
  }

  it('mark a bot with a picture that has a name', async () => {
    const see = await sitDown({ players: 'Ann, Bo:hard', hands });
    const marks = see.all('[part~=seat] [aria-label="Hard bot"]');
    expect(marks.map((mark) => mark.getBoundingClientRect().width > 10)).to.eql([true]);
  });
});
