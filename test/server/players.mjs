// People in a room, through the package's own client.
import { after } from 'node:test';
import { createUnoBot } from '../../dist/models/index.js';
import { createRoom, joinRoom } from '../../dist/online/index.js';

/** Only a failing test waits this long. */
const PATIENCE_MS = 40_000;

const rooms = [];
after(() => rooms.forEach((room) => room.close()));

/** A room with all that its channel has said. `view` is its seat's state, or else the public one. */
export function watch(room) {
  rooms.push(room);
  const { game } = room.state;
  const waits = new Set();
  const player = {
    room,
    view: null,
    status: null,
    states: [],
    refusals: [],
    results: [],
    reactions: [],
    send: (intent) =>
      room.channel.dispatchEvent(new CustomEvent(`${game}-intent`, { detail: intent })),
    /** Resolves with the first truthy value of `test(room.state, view)`. */
    until: (test) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => {
          waits.delete(check);
          reject(new Error(`Never: ${test}\n${JSON.stringify([room.state, player.refusals])}`));
        }, PATIENCE_MS);
        function check() {
          const value = test(room.state, player.view);
          if (!value) return;
          clearTimeout(timer);
          waits.delete(check);
          resolve(value);
        }
        waits.add(check);
        queueMicrotask(check);
      }),
    /** Sends an intent, and gives the error with which it is refused. */
    async refusalOf(intent) {
      const count = player.refusals.length;
      player.send(intent);
      return (await player.until(() => player.refusals[count])).error;
    },
  };
  const on = (target, type, keep) =>
    target.addEventListener(type, ({ detail }) => {
      keep?.(detail);
      queueMicrotask(() => [...waits].forEach((check) => check()));
    });
  on(room, 'change');
  on(room, 'reaction', (reaction) => player.reactions.push(reaction));
  on(room.channel, `${game}-state`, (state) => player.states.push((player.view = state)));
  on(room.channel, `${game}-status`, (status) => (player.status = status));
  on(room.channel, `${game}-refused`, (refusal) => player.refusals.push(refusal));
  on(room.channel, 'game-over', (result) => player.results.push(result));
  room.channel.dispatchEvent(new CustomEvent(`${game}-join`, { detail: { protocol: 1 } }));
  return player;
}

export const host = async (url, request) =>
  watch(await createRoom(url, { game: 'uno', name: 'Ann', ...request }));

export const join = async (url, { room }, who) => watch(await joinRoom(url, room.code, who));

/** Ann, who is host, and others in a lobby. `urls` is one address, or one for each. */
export async function gather(urls, count, request) {
  const urlOf = (seat) => [urls].flat().at(seat) ?? [urls].flat().at(-1);
  const players = [await host(urlOf(0), request)];
  for (const name of ['Bo', 'Cy', 'Di'].slice(0, count - 1)) {
    players.push(await join(urlOf(players.length), players[0], { name }));
  }
  return players;
}

/** The same, in a match that has begun. */
export async function startMatch(urls, count, request) {
  const players = await gather(urls, count, request);
  await players[0].room.start();
  await Promise.all(players.map((player) => player.until(({ phase }) => phase === 'playing')));
  return players;
}

export const lastEventOf = (view) => view.history.at(-1).id;

const bot = createUnoBot('normal', { seed: 1 });

export const onTurn = (players) => players.find(({ room }) => room.seat === players[0].view.turn);

/** Sends an intent of Uno, and waits until all have seen it. */
export async function play(players, player, intent) {
  const before = lastEventOf(player.view);
  player.send(intent);
  await Promise.all(players.map((one) => one.until((_, view) => lastEventOf(view) > before)));
}

/** Plays Uno until `stop(view)`, or the end of the match. `choose(view)` gives a move. */
export async function playUno(players, stop = () => false, choose = bot) {
  const [first] = players;
  while (first.view.phase !== 'match-over' && !stop(first.view)) {
    if (first.view.phase === 'playing') {
      const player = onTurn(players);
      await play(players, player, choose(player.view));
    } else {
      for (const { send, room } of players.slice(1)) send({ type: 'next-round', seat: room.seat });
      await play(players, first, { type: 'next-round', seat: first.room.seat });
    }
  }
}

export const playMoves = (players, count) => playUno(players, () => count-- <= 0);

export { bot as unoBot };

const allAre = (players, connection) =>
  Promise.all(players.map((player) => player.until((state) => state.connection === connection)));

/** Waits until all are cut off, calls `mend`, and waits until all are back. Gives what `mend` did. */
export async function allBack(players, mend) {
  await allAre(players, 'cut-off');
  const result = await mend();
  await allAre(players, 'connected');
  return result;
}
