import { byId } from '../dom.js';
import '../kit/four-in-a-row/index.js';
import '../kit/hearts/index.js';
import '../kit/workbench.js';

const game = byId('game');
const show = () => (document.querySelector('arcade-workbench').game = game.value);

// The game is in the address, so that a reload comes back to it.
game.value = new URLSearchParams(location.search).get('game');
game.value ||= 'hearts';
game.addEventListener('change', () => {
  history.replaceState(null, '', `?game=${game.value}`);
  show();
});
show();
