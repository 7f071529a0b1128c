// A server with real-time games, and players of them behind a slow network.
import { after, mock } from 'node:test';
import * as kit from '../../dist/kit/rules.js';
import { race } from '../support/real-time-games.mjs';
import { laggingProxy } from './lag.mjs';
import { bundleConfig } from './outside-games.mjs';
import { host, join } from './players.mjs';
import { startServer } from './server-process.mjs';

const game = race(kit);
export const games = [game];
export const config = await bundleConfig(`
  import * as kit from 'arcade-elements/kit/rules';
  import { applause, race } from './test/support/real-time-games.mjs';
  export default { games: [applause(kit), race(kit)] };`);

const logged = mock.method(console, 'error', () => {});
export const warned = mock.method(console, 'warn', () => {});
export const complaints = () => logged.mock.calls.map((call) => call.arguments[1].message);

export const server = await startServer({ config });
after(() => server.stop());

/** A round trip of 150 ms with 30 ms of jitter, which can be held up. */
export async function network(url = server.url) {
  const random = kit.createRandom('network');
  const link = { heldUntil: 0, down: '' };
  const delayMs = () => Math.max(60 + 30 * kit.nextFraction(random), link.heldUntil - Date.now());
  const keep = (chunk, way) => way === 'down' && (link.down += chunk);
  return Object.assign(link, { url: await laggingProxy(url, delayMs, keep) });
}

export const snapshotsOn = (link) => link.down.split('"type":"snapshot"').length - 1;

export const ticksOn = (player, count) => {
  const tick = (player.view?.tick ?? 0) + count;
  return player.until((_, view) => view?.tick >= tick);
};

/** Ann and Bo in a running race, and a spectator who has no rules and so sees the server's states. */
export async function startRace({
  url = server.url,
  ann: own = { games },
  bo: other = { games },
} = {}) {
  const [link, boLink] = [await network(url), await network(url)];
  const ann = await host(link.url, { game: 'race', ...own });
  const bo = await join(boLink.url, ann, { name: 'Bo', ...other });
  const truth = await join(url, ann, { watch: true });
  await ann.room.start();
  await Promise.all([ann, bo, truth].map((player) => ticksOn(player, 20)));
  const runner = (seat, test) =>
    truth.until((_, { runners }) => runners[seat] && test(runners[seat]));
  const close = () => [ann, bo, truth].forEach(({ room }) => room.close());
  return { ann, bo, truth, link, runner, close };
}

/** Stops the runners, and waits until all show the places that the server has. */
export async function settle(players, truth) {
  for (const { send, room } of players) send({ type: 'run', seat: room.seat, speed: 0 });
  await truth.until((_, { runners }) => runners.every(({ speed, isAway }) => !speed && !isAway));
  const isTrue = (_, { runners }) => JSON.stringify(runners) === JSON.stringify(truth.view.runners);
  await Promise.all(players.map((player) => player.until(isTrue)));
}
