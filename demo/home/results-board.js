// The page's own code. It knows the games by `game-over`, and Uno's names by its states.
import { byId, create } from '../dom.js';

const MOST_RESULTS = 5;

let unoPlayers = [];
// Capturing, since a state does not bubble.
document.addEventListener('uno-state', ({ detail }) => (unoPlayers = detail.players), true);

/** With teams, the winner's partners have won too. */
function unoWinners(winner) {
  const { team } = unoPlayers[winner];
  const names = unoPlayers
    .filter((player, seat) => seat === winner || (team !== null && player.team === team))
    .map(({ name }) => name);
  return new Intl.ListFormat('en').format(names);
}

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
    story: ({ winner }) => `${unoWinners(winner)} won`,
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
