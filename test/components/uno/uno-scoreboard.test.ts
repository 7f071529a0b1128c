import { expect } from '@open-wc/testing';
import { sitDown, words } from './table.js';

async function withScoreboard(options) {
  const see = await sitDown(options);
  const board = see.model.appendChild(document.createElement('uno-scoreboard'));
  await board.updateComplete;
  const rows = (selector = 'tr') =>
    [...board.shadowRoot.querySelectorAll(selector)].map((row) => [...row.cells].map(words));
  return { see, board, rows };
}

describe('<uno-scoreboard>', () => {
  it('follows the table on its channel, round by round', async () => {
    const { see, board, rows } = await withScoreboard({
      players: 'Ann, <i>Bo</i>',
      seat: 0,
      hands: ['red-5', 'wild blue-7'],
    });
    expect(rows('[part=leader]')).to.eql([]);
    await see.press('red 5', 'Next round');
    expect(rows()).to.eql([
      ['Player', 'Total', 'Round 1'],
      ['Ann', '57', '57'],
      ['<i>Bo</i>', '0', '–'],
    ]);
    expect(rows('[part=leader]')).to.eql([['Ann', '57', '57']]);
    await expect(board).to.be.accessible();
  });

  it('says so when there is no match', async () => {
    const { board } = await withScoreboard();
    expect(words(board.shadowRoot)).to.equal('Scores No match has started yet.');
  });
});
