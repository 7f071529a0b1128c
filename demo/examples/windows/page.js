import { bridge } from '../../kit/channels.js';

const model = document.querySelector('uno-model');

// The name is kept in the address, so the hands find it after a reload.
const table = location.hash.slice(1) || crypto.getRandomValues(new Uint32Array(1)).join();
history.replaceState(null, '', `#${table}`);

for (const button of document.querySelectorAll('[data-seat]')) {
  const seat = Number(button.dataset.seat);
  // A port for each seat, which carries no other seat's cards or moves.
  const port = `uno-${table}-${seat}`;
  bridge(model, new BroadcastChannel(port), { game: 'uno', side: 'model', seat });

  const address = `hand.html?${new URLSearchParams({ port, seat })}`;
  button.onclick = () => open(address, port, 'width=440,height=720');
}

document.getElementById('deal').onclick = () =>
  model.dispatchEvent(new CustomEvent('uno-intent', { detail: { type: 'new-match' } }));
