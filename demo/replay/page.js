import { byId } from '../dom.js';
import { chosenLanguage } from '../languages.js';

// With no `replay`, the player shows the link in this page's address.
const player = byId('player');
player.strings = { locale: chosenLanguage() || 'en' };
addEventListener('hashchange', () => Object.assign(player, { replay: null, autoplay: false }));

function show(replay) {
  history.replaceState(null, '', location.pathname + location.search);
  Object.assign(player, { replay, autoplay: true });
  player.addEventListener('replay-load', reveal, { once: true });
  reveal();
}

function reveal() {
  player.focus({ preventScroll: true });
  player.scrollIntoView({ block: 'nearest' });
}

byId('file').addEventListener('change', ({ target }) => target.files[0] && show(target.files[0]));

byId('open-link').addEventListener('submit', (event) => {
  event.preventDefault();
  show(byId('link').value);
});

const holdsFiles = (event) => event.dataTransfer.types.includes('Files');
addEventListener('dragover', (event) => holdsFiles(event) && event.preventDefault());
addEventListener('drop', (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  show(event.dataTransfer.files[0]);
});

byId('samples').addEventListener('click', async ({ target: { value } }) => {
  if (!value) return;
  const samples = await import('./samples.js');
  show(samples[value]().replay());
});
