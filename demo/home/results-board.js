// The page's own code. It knows the games by `game-over`, and Uno's names by its states.
import { byId, create } from '../dom.js';
import { store, stored } from '../memory.js';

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

let results = stored('results') ?? [];

const itemFor = ({ game, story, score }) =>
  create(
    'li',
    { className: game },
    create('b', {}, GAMES[game].name),
    create('span', {}, story),
    create('strong', {}, score.toLocaleString('en')),
  );

document.addEventListener('game-over', ({ detail }) => {
  const { game, score } = detail;
  const result = { game, score, story: GAMES[game].story(detail) };
  // Another tab may have added some.
  results = [result, ...(stored('results') ?? results)].slice(0, MOST_RESULTS);
  store('results', results);
  byId('results').prepend(itemFor(result));
  byId('results').children[MOST_RESULTS]?.remove();
});

byId('results').append(...results.map(itemFor));
