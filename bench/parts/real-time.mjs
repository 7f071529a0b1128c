import { setTimeout as sleep } from 'node:timers/promises';
import { defineLeanGame } from '../../dist/kit/rules.js';
import { RULES } from '../../dist/models/debris/debris.js';
import { createDebrisPilot } from '../../dist/models/index.js';
import { createRoom, joinRoom } from '../../dist/online/index.js';
import { laggingProxy } from '../../test/server/lag.mjs';
import { startServer } from '../../test/server/server-process.mjs';
import { LOADER } from '../lib/lab.mjs';
import { figure, interleave, median, quantile, sum, summary } from '../lib/samples.mjs';
import { openSeat } from '../online/light-seat.mjs';

const TARGET = { keyToPaint: 1.2, bytes: 1000, frame: 1.5, onTime: 0.99 };
const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];
const OPTIONS = { lives: 9, endless: true };
const SECONDS = { wire: 30, frames: 6, rooms: 12 };
const PRESSES = 20;
const COUNTDOWN_MS = 3000;

const config = { origins: ['*'], limits: { roomsPerHour: 1e6, requestsPerSecond: 1e6 } };

/** A round trip of 150 ms, of which each way varies by 30. */
const lagging = (url, onData) => laggingProxy(url, () => 60 + 30 * Math.random(), onData);

/** The pilot plays a seat through its client, and sends only changes, as a keyboard does. */
function fly(room, onState) {
  const pilot = createDebrisPilot({ seed: room.seat });
  const flight = { room, inputs: 0 };
  let held = '';
  room.channel.addEventListener('debris-state', ({ detail: state }) => {
    if (state.seat !== room.seat) return;
    onState?.(state);
    const detail = { ...pilot(state), seat: room.seat };
    if (JSON.stringify(detail) === held) return;
    held = JSON.stringify(detail);
    flight.inputs++;
    room.channel.dispatchEvent(new CustomEvent('debris-intent', { detail }));
  });
  return flight;
}

/** Notes how far each other ship is, in each tick, from where its own speed has taken it. */
function noteJumps(jumps) {
  let last;
  return (state) => {
    const { tick, field, ships, seat } = state;
    const short = (way, size) => way - size * Math.round(way / size);
    for (const [index, ship] of tick === last?.tick + 1 ? ships.entries() : []) {
      const was = last.ships[index];
      if (index === seat || !ship.alive || !was.alive) continue;
      const [x, y] = [ship.x - was.x - ship.vx, ship.y - was.y - ship.vy];
      jumps.push(Math.hypot(short(x, field.width), short(y, field.height)));
    }
    last = state;
  };
}

async function measureWire({ url }) {
  const bytes = NAMES.map(() => ({ up: 0, down: 0 }));
  const urls = await Promise.all(
    bytes.map((count) => lagging(url, (chunk, way) => (count[way] += chunk.length))),
  );
  const unsmoothed = defineLeanGame({ ...RULES, online: { ...RULES.online, smooth: [] } });
  const first = await createRoom(urls[0], { game: 'debris', name: NAMES[0], options: OPTIONS });
  const rooms = [first];
  for (const seat of [1, 2, 3]) {
    const games = seat === 1 ? [unsmoothed] : [];
    rooms.push(await joinRoom(urls[seat], first.code, { name: NAMES[seat], games }));
  }
  const jumps = [[], []];
  const flights = rooms.map((room, seat) => fly(room, jumps[seat] && noteJumps(jumps[seat])));
  await first.start();
  await sleep(COUNTDOWN_MS);
  for (const count of bytes) count.up = count.down = 0;
  await sleep(SECONDS.wire * 1000);
  const most = (way) => Math.max(...bytes.map((count) => count[way])) / SECONDS.wire;
  const [up, down] = [most('up'), most('down')];
  rooms.forEach((room) => room.close());

  const inputsPerSecond = sum(flights.map(({ inputs }) => inputs)) / NAMES.length / SECONDS.wire;
  const describe = (sizes) => {
    const [usual, rare] = [0.5, 0.99].map((share) =>
      quantile(
        sizes.filter((size) => size > 0.01),
        share,
      ),
    );
    return `median ${figure(usual)}, 99th percentile ${figure(rare)}, at most ${figure(Math.max(...sizes))}`;
  };
  const rows = [
    {
      what: `Real time: bytes a second to and from the busiest of four clients, at ${figure(inputsPerSecond)} inputs a second each`,
      ours: `${figure(down)}; ${figure(up)}`,
      target: '1,000',
      met: Math.max(up, down) <= TARGET.bytes,
    },
    {
      what: 'Real time: how far a correction moves another ship in a tick, in a field 800 wide',
      ours: describe(jumps[0]),
      against: `without smoothing: ${describe(jumps[1])}`,
    },
  ];
  return { rows, inputsPerSecond };
}

/** The main thread's work for each frame, all tasks counted, and the times from a key to its paint. */
async function measurePage(tab) {
  const { keyboard } = tab.page;
  const devtools = await tab.page.context().newCDPSession(tab.page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function reading() {
    const { metrics } = await devtools.send('Performance.getMetrics');
    const workMs = 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
    return { workMs, ...(await tab.call('progress')) };
  }
  await tab.call('begin');
  await tab.call('pilot', true);
  await sleep(3000);
  const from = await reading();
  await sleep(SECONDS.frames * 1000);
  const to = await reading();
  if (to.tick - from.tick < SECONDS.frames * 55) throw new Error('The game did not keep running.');
  await tab.call('pilot', false);
  const presses = [];
  while (presses.length < PRESSES) {
    await tab.call('ready');
    await keyboard.down('ArrowUp');
    const ms = await tab.call('pressed');
    await keyboard.up('ArrowUp');
    if (ms) presses.push(ms);
  }
  await tab.close();
  return { frameMs: (to.workMs - from.workMs) / (to.frames - from.frames), presses };
}

async function measurePages(lab, { url }) {
  const far = await lagging(url);
  // The room's bar takes 48 px, and the field is then as large as offline.
  const open = async (tag, attributes, height) => {
    const body = `<script type="module" src="${LOADER}"></script>
      <${tag} ${attributes} style="display: block; width: 800px; height: ${height}px">
      <debris-field style="height: 600px"></debris-field></${tag}>`;
    const tab = await lab.open({ driver: 'real-time', body });
    await tab.call('watch');
    return tab;
  };
  async function offline() {
    const players = NAMES.map((name, seat) => (seat ? `${name}:normal` : name)).join();
    return measurePage(await open('debris-model', `players="${players}" lives="9" endless`, 600));
  }
  async function online() {
    const first = await createRoom(far, { game: 'debris', name: NAMES[1], options: OPTIONS });
    const rooms = [first];
    for (const name of NAMES.slice(2)) rooms.push(await joinRoom(far, first.code, { name }));
    const tab = await open('arcade-room', `game="debris" server="${far}"`, 648);
    await tab.page.getByRole('button', { name: 'Join with a code' }).click();
    await tab.page.getByLabel('Room code').fill(first.code);
    await tab.page.getByLabel('Your name').fill(NAMES[0]);
    await tab.page.getByLabel('Your name').press('Enter');
    await tab.page.locator('[part=lobby]').waitFor();
    rooms.forEach((room) => fly(room));
    await first.start();
    return measurePage(tab).finally(() => rooms.forEach((room) => room.close()));
  }
  const runs = await interleave({ offline, online }, { rounds: 2, warmUp: 0 });
  const row = (what, read, target) => {
    const [ours, peer] = [runs.online.flatMap(read), runs.offline.flatMap(read)];
    const ratio = median(ours) / median(peer);
    return {
      what: `Real time: ${what}`,
      ours: summary(ours, 'ms'),
      against: `offline: ${summary(peer, 'ms')}`,
      ratio: `${figure(ratio)}× as long`,
      target: `at most ${target}×`,
      met: ratio <= target,
    };
  };
  return [
    row('key to paint, your own ship', ({ presses }) => presses, TARGET.keyToPaint),
    row('the main thread’s work for a frame', ({ frameMs }) => frameMs, TARGET.frame),
  ];
}

async function measureRooms(server, count, inputsPerSecond) {
  const seats = [];
  while (seats.length < count * NAMES.length) {
    const request = { game: 'debris', name: NAMES[0], options: OPTIONS };
    const table = [await openSeat(server.url, 0, 'rooms', request)];
    for (const seat of [1, 2, 3]) {
      const fields = { code: table[0].code, name: NAMES[seat] };
      table.push(await openSeat(server.url, seat, 'rooms/join', fields));
    }
    table[0].start();
    await sleep(30);
    table.forEach((seat) => seat.play(inputsPerSecond));
    seats.push(...table);
  }
  await sleep(COUNTDOWN_MS + 5000);
  const names = ['arcade_ticks_total', 'arcade_late_ticks_total', 'process_cpu_seconds_total'];
  const reading = async () => [performance.now(), ...(await server.metrics(names))];
  const from = await reading();
  await sleep(SECONDS.rooms * 1000);
  const [ms, ticks, late, cpuSeconds] = (await reading()).map((value, at) => value - from[at]);
  seats.forEach((seat) => seat.close());
  // A tick that was never played is late too.
  const onTime = (ticks - late) / Math.max(ticks, (count * ms * 60) / 1000);
  const text = `${(100 * onTime).toFixed(1)}%, on ${figure((100 * cpuSeconds * 1000) / ms)}% of a core`;
  return { onTime, text };
}

export async function measure(lab) {
  const server = await startServer({ config, env: { NODE_ENV: 'production', LOG_LEVEL: 'warn' } });
  try {
    const { rows, inputsPerSecond } = await measureWire(server);
    const pages = await measurePages(lab, server);
    const few = await measureRooms(server, 10, inputsPerSecond);
    const many = await measureRooms(server, 100, inputsPerSecond);
    const rooms = {
      what: 'Real time: ticks on time, 100 rooms of four ships in one process',
      ours: many.text,
      against: `10 rooms: ${few.text}`,
      target: '99%',
      met: many.onTime >= TARGET.onTime,
    };
    return [...pages, ...rows, rooms];
  } finally {
    await server.stop();
  }
}
