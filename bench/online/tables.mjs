// A room of four on each kind of server, through that server's own client.
// `move()` resolves once all four have seen the move.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Client as ColyseusClient } from '@colyseus/sdk';
import { applyPatch } from '../../dist/channels/patch.js';
import { createRoom, joinRoom } from '../../dist/online/index.js';
import { frameOf, messageIn, post, requireFromServer, socketUrl } from '../../test/server/wire.mjs';
import { counting } from './counting-game.mjs';

const LONGEST_TURN_SECONDS = 600;
const SEATS = [0, 1, 2, 3];
/** Classic, to a score that no run reaches. */
const UNO_ROOM = { game: 'uno', name: 'Ann', options: { target: 5000 } };
const GUESTS = ['Bo', 'Cy', 'Di'];

const { WebSocket } = requireFromServer('ws');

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

const lastEvent = (view) => view.history.at(-1).id;

/** The seat on turn plays its first playable card. The four `next-round`s count as one move. */
function moveInUno(table, viewOf, send, progress) {
  const seen = progress.all(lastEvent(table) + 1);
  if (table.phase !== 'playing') for (const seat of SEATS) send({ type: 'next-round', seat });
  else send({ ...viewOf(table.turn).legal[0], uno: true });
  return seen;
}

export async function unoTable(url) {
  const rooms = [await createRoom(url, UNO_ROOM)];
  for (const name of GUESTS) rooms.push(await joinRoom(url, rooms[0].code, { name }));
  const progress = trackProgress();
  const views = [];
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
    move: () => moveInUno(views[0], (seat) => views[seat], send, progress),
    close: () => Promise.all(rooms.map((room) => room.leave())),
  };
}

/** A seat that follows the patches, and does no more: it makes no states and sends no events. */
async function bareSeat(url, path, request, updated) {
  const { reservation } = await post(url, path, { ...request, tab: request.name, heartbeat: true });
  const socket = new WebSocket(socketUrl(url, reservation));
  const seat = { socket, send: (message) => socket.send(frameOf(JSON.stringify(message))) };
  await new Promise((resolve) =>
    socket.on('message', (frame) => {
      const message = messageIn(frame);
      if (!message) socket.send(frame.subarray(0, 1));
      else if (message.type === 'ping') seat.send({ type: 'pong' });
      else if (message.type === 'update') {
        seat.shared = applyPatch(seat.shared, message.shared);
        seat.own = applyPatch(seat.own, message.own);
        resolve(seat.shared.view && updated(seat));
      }
    }),
  );
  return seat;
}

/** The same play as `unoTable`'s, for a fraction of this process's time. */
export async function bareUnoTable(url) {
  const progress = trackProgress();
  const updated = ({ own, shared }) => progress.seen(own.seat, lastEvent(shared.view));
  const seats = [await bareSeat(url, '/rooms', UNO_ROOM, updated)];
  const { code } = seats[0].shared.room;
  for (const name of GUESTS)
    seats.push(await bareSeat(url, '/rooms/join', { code, name }, updated));
  const command = (seat, command) => seat.send({ type: 'command', id: 0, command });
  let count = 0;
  const send = (intent) =>
    seats[intent.seat].send({
      type: 'move',
      version: seats[0].shared.version,
      count: ++count,
      intent,
    });
  command(seats[0], { type: 'set-timer', seconds: LONGEST_TURN_SECONDS });
  command(seats[0], { type: 'start' });
  await progress.all(0);
  const viewOf = (seat) => applyPatch(seats[seat].shared.view, seats[seat].own.secrets);
  return {
    code,
    move: () => moveInUno(seats[0].shared.view, viewOf, send, progress),
    close: () =>
      Promise.all(
        seats.map((seat) => (command(seat, { type: 'leave' }), once(seat.socket, 'close'))),
      ),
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
