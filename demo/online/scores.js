import { byId, create } from '../dom.js';
import { server } from '../server.js';

const VIEWS = { debris: 'debris-field', simon: 'simon-board' };

const form = byId('choices');

function showGame() {
  const game = form.elements.game.value;
  const daily = form.elements.daily.checked;
  const options = daily ? { daily } : null;
  byId('scores').replaceChildren(
    create(`${game}-model`, { daily }, create(VIEWS[game])),
    create('arcade-leaderboard', { game, server, options }),
  );
}

form.addEventListener('change', showGame);
byId('no-server').hidden = !!server;
showGame();
