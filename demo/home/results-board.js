// The page's own code. All that it knows of the games is the detail of `game-over`.
import { byId, create } from '../dom.js';

const MOST_RESULTS = 5;

const GAMES = {
  simon: {
    name: 'Simon',
    story: ({ decoded }) => (decoded ? `Decoded “${decoded}”` : 'Longest sequence'),
  },
  debris: {
    name: 'Space Debris',
    story: ({ won, level }) => (won ? 'Cleared every level' : `Reached level ${level}`),
  },
  uno: {
    name: 'Uno',
    story: ({ winner, scores }) => `Player ${winner + 1} of ${scores.length} won`,
  },
};

function showResult({ detail: result }) {
  const { name, story } = GAMES[result.game];
  const board = byId('results');
  board.prepend(
    create(
      'li',
      { className: result.game },
      create('b', {}, name),
      create('span', {}, story(result)),
      create('strong', {}, result.score.toLocaleString('en')),
    ),
  );
  board.children[MOST_RESULTS]?.remove();
}

document.addEventListener('game-over', showResult);
