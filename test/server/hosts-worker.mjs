// Runs one game in a thread, with a port for each seat and one for a spectator.
import { parentPort, workerData } from 'node:worker_threads';
import { bridge, connect } from 'arcade-elements/channels';
import { games } from '../support/stranger-games.mjs';

const { name, options, ports } = workerData;
const channel = new EventTarget();
channel.addEventListener('game-over', ({ detail }) => parentPort.postMessage(detail.replay));
connect(games.find((game) => game.name === name).create(options), channel);
for (const [seat, port] of ports) bridge(channel, port, { game: name, side: 'model', seat });
