import { bridge } from 'arcade-elements/channels';
import type { FourInARowBoard } from './board.js';
import './index.js';

const ports = [...document.querySelectorAll<FourInARowBoard>('.seat')].map((board) => {
  const { port1, port2 } = new MessageChannel();
  board.channel = new EventTarget();
  bridge(board.channel, port1, { game: 'four-in-a-row', side: 'view' });
  return port2;
});

new Worker(new URL('worker.js', import.meta.url), { type: 'module' }).postMessage(null, ports);
