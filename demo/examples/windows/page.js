import { bridge } from '../../kit/channels.js';

const model = document.querySelector('uno-model');
const buttons = [...document.querySelectorAll('[data-seat]')];

// A port for each seat, which carries no other seat's cards or moves.
// Its name never changes, so open hands find the table when it comes back.
const ports = buttons.map((button, seat) => {
  const port = `uno-seat-${seat}`;
  const address = `hand.html?${new URLSearchParams({ port, seat })}`;
  button.onclick = () => open(address, port, 'width=440,height=720');
  return new BroadcastChannel(port);
});

const openBridges = () =>
  ports.map((port, seat) => bridge(model, port, { game: 'uno', side: 'model', seat }));
let bridges = openBridges();

// Of two tabs with this page, the newer takes the hands over.
const tables = new BroadcastChannel('uno-tables');
tables.postMessage('opened');
tables.onmessage = ({ data }) => {
  for (const close of bridges) close();
  if (data === 'left') return (bridges = openBridges());
  model.replaceWith(document.getElementById('moved').content);
  tables.postMessage('left');
  tables.close();
};

let phase;
model.addEventListener('uno-state', ({ detail }) => (phase = detail.phase));
model.dispatchEvent(new CustomEvent('uno-join', { detail: { protocol: 1 } }));

document.getElementById('deal').onclick = () => {
  if (phase !== 'match-over' && !confirm('Discard the unfinished match?')) return;
  model.dispatchEvent(new CustomEvent('uno-intent', { detail: { type: 'new-match' } }));
};
