import { byId, create } from '../dom.js';
import { translate } from '../languages.js';
import { recall, remember } from '../memory.js';
import { server } from '../server.js';

const VIEWS = { debris: 'debris-field', simon: 'simon-board' };

const form = byId('choices');

function showGame() {
  const game = form.elements.game.value;
  const daily = form.elements.daily.checked;
  const options = daily ? { daily } : null;
  const view = create(VIEWS[game]);
  const leaderboard = create('arcade-leaderboard', { game, server, options });
  byId('scores').replaceChildren(create(`${game}-model`, { daily }, view), leaderboard);
  translate({ [game]: [view], leaderboard: [leaderboard] });
}

recall('scores', form);
form.addEventListener('change', () => {
  remember('scores', form);
  showGame();
});
byId('no-server').hidden = !!server;
showGame();
