// A room of four on each kind of server, through that server's own client.
// `move()` resolves once all four have seen the move.
import { createRequire } from 'node:module';
import { Client as ColyseusClient } from '@colyseus/sdk';
import { createRoom, joinRoom } from '../../dist/online/index.js';
import { counting } from './counting-game.mjs';

const LONGEST_TURN_SECONDS = 600;
const SEATS = [0, 1, 2, 3];

/** `seen(seat, step)` reports that a seat has reached a step; `all(step)` waits for the four. */
function trackProgress() {
  const steps = SEATS.map(() => -1);
  let waiting;
  const check = () => Math.min(...steps) >= waiting?.step && waiting.resolve();
  return {
    seen(seat, step) {
      steps[seat] = step;
      check();
    },
    all: (step) => new Promise((resolve, reject) => check((waiting = { step, resolve, reject }))),
    fail: (error) => waiting.reject(error),
  };
}

/** Classic Uno, to a score that no run reaches. Each seat plays its first playable card. */
export async function unoTable(url) {
  const rooms = [await createRoom(url, { game: 'uno', name: 'Ann', options: { target: 5000 } })];
  for (const name of ['Bo', 'Cy', 'Di']) rooms.push(await joinRoom(url, rooms[0].code, { name }));
  const progress = trackProgress();
  const views = [];
  const lastEvent = (view) => view.history.at(-1).id;
  for (const { channel, seat } of rooms) {
    channel.addEventListener('uno-state', ({ detail }) => {
      if (detail.seat === seat) progress.seen(seat, lastEvent((views[seat] = detail)));
    });
    channel.addEventListener('uno-refused', ({ detail }) =>
      progress.fail(new Error(`A move was refused: ${detail.error.message}`)),
    );
  }
  const send = (detail) =>
    rooms[detail.seat].channel.dispatchEvent(new CustomEvent('uno-intent', { detail }));
  // A table is idle while others are set up, and a bot that stood in would race its next move.
  await rooms[0].send({ type: 'set-timer', seconds: LONGEST_TURN_SECONDS });
  await rooms[0].start();
  await progress.all(0);

  return {
    code: rooms[0].code,
    move() {
      const { phase, turn } = views[0];
      const seen = progress.all(lastEvent(views[0]) + 1);
      // The four `next-round`s count as one move.
      if (phase !== 'playing') for (const seat of SEATS) send({ type: 'next-round', seat });
      else send({ ...views[turn].legal[0], uno: true });
      return seen;
    },
    close: () => Promise.all(rooms.map((room) => room.leave())),
  };
}

export async function countingTable(url) {
  const require = createRequire(import.meta.url);
  const { Client } = require('boardgame.io/client');
  const { SocketIO } = require('boardgame.io/multiplayer');
  const progress = trackProgress();
  const matchID = crypto.randomUUID();
  const clients = [];
  for (const seat of SEATS) {
    const socketOpts = { transports: ['websocket'], forceNew: true };
    const multiplayer = SocketIO({ server: url, socketOpts });
    const settings = { game: counting, numPlayers: 4, debug: false, multiplayer };
    const client = Client({ ...settings, matchID, playerID: `${seat}` });
    clients.push(client);
    await new Promise((resolve) => {
      client.subscribe((state) => state && resolve(progress.seen(seat, state.G.count)));
      client.start();
    });
  }
  let count = 0;
  return {
    move() {
      clients[count % 4].moves.add();
      return progress.all(++count);
    },
    close: () => clients.forEach((client) => client.stop()),
  };
}

export async function relayTable(url) {
  const client = new ColyseusClient(url);
  const rooms = [await client.create('relay')];
  while (rooms.length < 4) rooms.push(await client.joinById(rooms[0].roomId));
  const progress = trackProgress();
  rooms.forEach((room, seat) => room.onMessage('move', ({ count }) => progress.seen(seat, count)));
  let count = 0;
  return {
    move() {
      rooms[count % 4].send('move', { count: ++count });
      return progress.all(count);
    },
    close: () => Promise.all(rooms.map((room) => room.leave())),
  };
}
