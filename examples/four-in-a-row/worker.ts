import { bridge, connect } from 'arcade-elements/channels';
import { fourInARow } from './rules.js';

const channel = new EventTarget();
connect(fourInARow.create(), channel);

// The page sends a port for each seat. Only the host, which is this Worker, can start a game.
addEventListener('message', ({ ports }) => {
  ports.forEach((port, seat) => bridge(channel, port, { game: fourInARow, side: 'model', seat }));
});

channel.addEventListener('game-over', () => {
  const start = new CustomEvent('four-in-a-row-intent', { detail: { type: 'start' } });
  setTimeout(() => channel.dispatchEvent(start), 4000);
});
