import { expect } from '@open-wc/testing';
import { drawn } from '../../support/clock.js';
import { click } from '../../support/pointer.js';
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

  it('says when there is no match, and when one waits to be continued', async () => {
    const { board } = await withScoreboard();
    expect(words(board.shadowRoot)).to.equal('Scores No match has started yet.');
    const left = await withScoreboard({ players: 'Ann, Bo' });
    await left.see.press('Menu', 'Leave');
    expect(words(left.board.shadowRoot)).to.equal('Scores A match is waiting to be continued.');
  });

  it('gives partners the same points', async () => {
    const { see, rows } = await withScoreboard({
      teams: true,
      seat: 0,
      hands: ['red-5', 'blue-1', 'blue-2', 'blue-4'],
    });
    await see.press('red 5');
    expect(rows('tbody tr').map((row) => row.slice(1).join())).to.eql(['5,5', '0,–', '5,5', '0,–']);
  });

  it('shows the latest of 1,000 rounds whole, in few nodes, and pages through the rest', async () => {
    const { see, board, rows } = await withScoreboard({
      players: 'Charlotte, Bo:easy, Marie-Christine de La Fontaine',
    });
    see.table.remove();
    const rounds = Array.from({ length: 1000 }, (_, index) => ({
      round: index + 1,
      winner: index % 3,
      points: 188,
    }));
    see.channel.emit('state', { ...see.channel.state, rounds });
    await drawn();
    const root = board.shadowRoot;
    const sheet = root.querySelector('.sheet');
    expect(rows()[0].slice(2)).to.eql(['Round 998', 'Round 999', 'Round 1000']);
    expect(sheet.scrollWidth).to.equal(sheet.clientWidth);
    expect(root.querySelectorAll('*').length).to.be.below(100);
    expect(root.querySelector('bdi').getBoundingClientRect().height).to.be.below(30);
    await click(root.querySelector('[aria-label="Earlier rounds"]'));
    expect(rows()[0].slice(2)).to.eql(['Round 995', 'Round 996', 'Round 997']);
    board.style.width = '520px';
    await drawn();
    expect(rows()[0].slice(2)).to.have.length(6);
    await expect(board).to.be.accessible();
  });
});
